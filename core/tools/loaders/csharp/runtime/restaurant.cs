using System;
using System.Linq;

namespace Idlewright.Content
{
    public enum PurchaseKind { Open, Level, Cooker, Upgrade }

    sealed class Station
    {
        public readonly Bonuses Bonuses = new Bonuses();
        public StationEconomy Economy;
        /// <summary>Both are 0 while it is closed.</summary>
        public int Level, Cookers;
        public double Price, CycleSeconds, CostFactor;
        public bool IsAutomated;
    }

    /// <summary>What a player owns in one slot, what can be bought next, and what it all comes to. It knows nothing of coins or time.</summary>
    sealed class Restaurant
    {
        /// <summary>Ten tenths add up to a hair under 1.</summary>
        const double FullyAutomated = 1 - 1e-9;

        public readonly SlotEconomy Economy;
        public readonly Station[] Stations;
        public readonly int[] UpgradeLevels;
        public readonly RuleInputs Inputs = new RuleInputs();
        readonly Bonuses bonuses = new Bonuses();
        /// <summary>The items that the game has set, and the wallet, which may be null. Call Recompute when either changes.</summary>
        public string[] Items = new string[0];
        public Wallet Wallet;
        /// <summary>Dishes a second and what they are worth: of all stations, and of those that need nobody attending.</summary>
        public double KitchenRate, KitchenValue, AutoRate, AutoValue;
        public bool IsComplete;
        int totalCookers;

        /// <summary>A slot as it starts: the first station open at level 1, with one cooker, unless it starts closed.</summary>
        public Restaurant(SlotEconomy economy)
        {
            Economy = economy;
            Stations = economy.Stations.Select(station => new Station { Economy = station }).ToArray();
            UpgradeLevels = new int[economy.Upgrades.Length];
            if (!economy.StartsClosed) Stations[0].Level = Stations[0].Cookers = 1;
            Recompute();
        }

        public double TipRate => bonuses.Apply(Stat.TipRate, Economy.TipRate);
        public double TapCoins => bonuses.Apply(Stat.TapCoins, Economy.TapCoins);
        public double TapShare => bonuses.Apply(Stat.TapShare, Economy.TapShare);
        public double OfflineCapSeconds => bonuses.Apply(Stat.OfflineCap, Economy.OfflineCapSeconds);
        public double QueuePlaces => Math.Floor(bonuses.Apply(Stat.QueuePlaces, Economy.QueuePlaces));

        public int CountOf(PurchaseKind kind) => kind == PurchaseKind.Upgrade ? UpgradeLevels.Length : Stations.Length;
        public string KeyOf(PurchaseKind kind, int index) => kind == PurchaseKind.Upgrade ? Economy.Upgrades[index].Key : Economy.Stations[index].Key;

        /// <summary>Whether it is on offer, whatever it costs.</summary>
        public bool CanBuy(PurchaseKind kind, int index)
        {
            if (kind == PurchaseKind.Upgrade)
            {
                var upgrade = Economy.Upgrades[index];
                if (UpgradeLevels[index] >= upgrade.Costs.Length) return false;
                if (upgrade.RequiresUpgrade >= 0 && UpgradeLevels[upgrade.RequiresUpgrade] == 0) return false;
                return upgrade.Station < 0 || Stations[upgrade.Station].Level >= upgrade.RequiresLevel;
            }
            var station = Stations[index];
            if (station.Level == 0) return kind == PurchaseKind.Open && (Economy.AnyOrder || index == 0 || Stations[index - 1].Level > 0);
            if (kind == PurchaseKind.Level) return station.Level < station.Economy.MaxLevel;
            return kind == PurchaseKind.Cooker && station.Cookers < station.Economy.MaxCookers;
        }

        public double CostOf(PurchaseKind kind, int index)
        {
            if (kind == PurchaseKind.Upgrade)
            {
                var upgrade = Economy.Upgrades[index];
                var factor = upgrade.Station < 0 ? Economy.CostMult * bonuses.Apply(Stat.Cost, 1) : Stations[upgrade.Station].CostFactor;
                return upgrade.Costs[UpgradeLevels[index]] * factor;
            }
            var station = Stations[index];
            if (kind == PurchaseKind.Open) return station.Economy.OpenCost * station.CostFactor;
            if (kind == PurchaseKind.Level) return station.Economy.LevelCosts[station.Level - 1] * station.CostFactor;
            var byOwn = station.Economy.CookerCosts;
            var costs = byOwn[byOwn.Length > 1 ? station.Cookers - 1 : 0];
            return costs[costs.Length > 1 ? totalCookers - 1 : 0] * station.CostFactor;
        }

        /// <summary>Takes something on offer. Paying is the caller's business.</summary>
        public void Buy(PurchaseKind kind, int index)
        {
            if (kind == PurchaseKind.Upgrade) UpgradeLevels[index]++;
            if (kind == PurchaseKind.Open || kind == PurchaseKind.Level) Stations[index].Level++;
            if (kind == PurchaseKind.Open || kind == PurchaseKind.Cooker) Stations[index].Cookers++;
            Recompute();
        }

        /// <summary>Totals every bonus afresh and in row order, so that the result does not depend on the order of purchases.</summary>
        public void Recompute()
        {
            bonuses.Clear();
            foreach (var station in Stations) station.Bonuses.Clear();
            foreach (var modifier in Economy.Modifiers)
            {
                var amount = modifier.FindAmount(this);
                if (modifier.Stations == null) bonuses.Take(modifier, amount);
                else foreach (var index in modifier.Stations) Stations[index].Bonuses.Take(modifier, amount);
            }
            totalCookers = 0;
            KitchenRate = KitchenValue = AutoRate = AutoValue = 0;
            IsComplete = !Economy.Slot.Endless;
            foreach (var station in Stations) Count(station, station.Economy, station.Bonuses);
        }

        void Count(Station station, StationEconomy economy, Bonuses own)
        {
            station.CostFactor = Economy.CostMult * bonuses.Apply(Stat.Cost, 1, own);
            station.IsAutomated = !economy.IsManual || bonuses.Apply(Stat.Automated, 0, own) >= FullyAutomated;
            if (station.Level < economy.MaxLevel) IsComplete = false;
            if (station.Level == 0) return;
            var basePrice = economy.DishPrice * economy.Scale * bonuses.Apply(Stat.Price, 1, own) * Economy.Mult;
            var levelPrice = economy.LevelPrices[station.Level - 1];
            station.Price = basePrice * levelPrice;
            station.CycleSeconds = economy.CookSeconds / bonuses.Apply(Stat.Speed, 1, own) + economy.CarrySeconds;
            var rate = bonuses.Apply(Stat.Cookers, station.Cookers, own) / station.CycleSeconds;
            totalCookers += station.Cookers;
            KitchenRate += rate;
            KitchenValue += rate * basePrice * levelPrice;
            if (!station.IsAutomated) return;
            AutoRate += rate;
            AutoValue += rate * basePrice * levelPrice;
        }

        /// <summary>The levels at which a station wins its stars, lowest first.</summary>
        public int[] ListStarLevels(int index) =>
            Economy.Modifiers.Where(each => each.IsStar && each.Subject == index).Select(each => (int)each.Threshold).OrderBy(level => level).ToArray();
    }
}
