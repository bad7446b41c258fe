using System;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace Idlewright.Content
{
    enum Stat { Price, Speed, Cookers, Cost, TipRate, QueuePlaces, OfflineCap, TapCoins, TapShare, Automated }

    enum Condition { Always, StationLevel, EveryStationLevel, Upgrade, GroupsOpen, GroupCookers, SlotReached, PlayerLevel, Item, Perk }

    /// <summary>What the modifiers in force do to each stat of one station, or of the whole slot.</summary>
    sealed class Bonuses
    {
        const int StatCount = (int)Stat.Automated + 1;
        readonly double[] added = new double[StatCount], multiplied = new double[StatCount];

        public void Clear()
        {
            for (var stat = 0; stat < StatCount; stat++)
            {
                added[stat] = 0;
                multiplied[stat] = 1;
            }
        }

        public void Take(Modifier modifier, double amount)
        {
            if (modifier.Adds) added[(int)modifier.Stat] += amount;
            else multiplied[(int)modifier.Stat] *= amount;
        }

        /// <summary>A stat is (its base + all that is added) × all that multiplies it, and never less than 0.</summary>
        public double Apply(Stat stat, double start, Bonuses own = null)
        {
            var at = (int)stat;
            var sum = start + added[at] + (own == null ? 0 : own.added[at]);
            return sum > 0 ? sum * multiplied[at] * (own == null ? 1 : own.multiplied[at]) : 0;
        }
    }

    /// <summary>A row of economy/effects.</summary>
    sealed class Modifier
    {
        public readonly Stat Stat;
        public readonly bool Adds, IsStar;
        /// <summary>The stations that it changes, or null for the whole slot.</summary>
        public readonly int[] Stations;
        public readonly int Subject;
        public readonly double Threshold;
        readonly Condition condition;
        readonly int[][] groups;
        readonly string item, perCurrency;
        readonly int perStation;
        readonly double[] totals;
        /// <summary>Null unless it counts a station's level or a balance.</summary>
        readonly Rule counter;

        public Modifier(JToken row)
        {
            Stat = row.Choice<Stat>("stat");
            Adds = row.Text("operation") == "add";
            IsStar = row.Flag("star");
            Stations = row["stations"].IsBlank() ? null : row["stations"].ToIndexes();
            Subject = (int)row["subject"];
            Threshold = row.Number("threshold");
            condition = row.Choice<Condition>("condition");
            groups = row["groups"].Select(Fields.ToIndexes).ToArray();
            item = row.Text("item");
            totals = row.Numbers("totals");
            perStation = (int?)row["perStation"] ?? -1;
            perCurrency = row.Text("perCurrency");
            counter = row.ReadRule("value");
        }

        /// <summary>What it adds, or multiplies by, as things stand.</summary>
        public double FindAmount(Restaurant restaurant)
        {
            var times = CountHolds(restaurant);
            double neutral = Adds ? 0 : 1, total = neutral;
            if (times == 0) return neutral;
            if (counter == null) return totals[times - 1];
            var count = perStation >= 0 ? restaurant.Stations[perStation].Level : restaurant.Wallet?.BalanceOf(perCurrency) ?? 0;
            for (var level = perStation >= 0 ? times : 1; level <= times; level++)
            {
                var value = restaurant.Inputs.Evaluate(counter, level, count);
                total = Adds ? total + value : value >= 0 ? total * value : double.NaN;
            }
            // One with no sound answer does nothing, or NaN would reach a player's coins.
            return double.IsNaN(total) || double.IsInfinity(total) ? neutral : total;
        }

        int CountHolds(Restaurant restaurant)
        {
            if (condition == Condition.Upgrade) return restaurant.UpgradeLevels[Subject];
            if (condition == Condition.Perk) return (int)Math.Min(restaurant.Wallet?.LevelOf(item) ?? 0, totals.Length);
            return IsMet(restaurant) ? 1 : 0;
        }

        bool IsMet(Restaurant restaurant)
        {
            switch (condition)
            {
                case Condition.StationLevel:
                    return restaurant.Stations[Subject].Level >= Threshold;
                case Condition.EveryStationLevel:
                    foreach (var station in restaurant.Stations)
                        if (station.Level < Threshold) return false;
                    return true;
                case Condition.GroupsOpen:
                    return CountGroups(restaurant, 1) >= Threshold;
                case Condition.GroupCookers:
                    return CountGroups(restaurant, Threshold) > 0;
                case Condition.SlotReached:
                    return restaurant.Economy.ReachedId >= Threshold;
                case Condition.PlayerLevel:
                    return restaurant.Economy.PlayerLevel >= Threshold;
                case Condition.Item:
                    return Array.IndexOf(restaurant.Items, item) >= 0 || (restaurant.Wallet?.IsUsing(item) ?? false);
                default:
                    return true;
            }
        }

        int CountGroups(Restaurant restaurant, double leastCookers)
        {
            var count = 0;
            foreach (var group in groups)
            {
                var cookers = 0;
                foreach (var index in group) cookers += restaurant.Stations[index].Cookers;
                if (cookers >= leastCookers) count++;
            }
            return count;
        }
    }

    /// <summary>Room for a rule's two inputs, so that asking it allocates nothing.</summary>
    sealed class RuleInputs
    {
        readonly double[] inputs = new double[2];

        public double Evaluate(Rule rule, double first, double second)
        {
            inputs[0] = first;
            inputs[1] = second;
            return rule.Evaluate(inputs);
        }
    }
}
