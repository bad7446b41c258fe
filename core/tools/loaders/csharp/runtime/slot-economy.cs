using System;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace Idlewright.Content
{
    sealed class StationEconomy
    {
        public string Key, Dish;
        public double DishPrice, Scale, CookSeconds, CarrySeconds, OpenCost;
        public int MaxCookers;
        public bool IsManual;
        /// <summary>Both go by the level less 1.</summary>
        public double[] LevelCosts, LevelPrices;
        /// <summary>By the cookers here, and then those in the slot, each less 1. A count that does not matter has one entry.</summary>
        public double[][] CookerCosts;

        public int MaxLevel => LevelPrices.Length;
    }

    sealed class UpgradeEconomy
    {
        public string Key;
        /// <summary>Both are -1 for none.</summary>
        public int Station, RequiresUpgrade;
        public int RequiresLevel;
        /// <summary>By the levels bought.</summary>
        public double[] Costs;
    }

    /// <summary>A slot's rows, joined and with its overrides. Stations and upgrades go by their index.</summary>
    sealed class SlotEconomy
    {
        public readonly SlotInfo Slot;
        public readonly double PlayerLevel, ReachedId, Mult, CostMult, SeatLimit, StartCoins, TapCoins, TapShare;
        public readonly double QueuePlaces, AttendedBonus, TipRate, OfflineCapSeconds, VipPaySeconds, VipMinSeconds, VipMaxSeconds;
        public readonly bool AnyOrder, StartsClosed;
        public readonly StationEconomy[] Stations;
        public readonly UpgradeEconomy[] Upgrades;
        public readonly Modifier[] Modifiers;
        public readonly TrafficModel Traffic;

        /// <summary>In an event, the slot is as the entrant finds it: with their level, and the gear that the campaign gave them.</summary>
        public SlotEconomy(GameData data, SlotInfo slot, Entrant entrant)
        {
            var overrides = data.Rows("overrides").FirstOrDefault(row => row.Text("slot") == slot.Key);
            Func<string, string, JToken> read = (table, key) =>
                PackReader.ListOf(overrides, table).FirstOrDefault(row => row.Key() == key) ?? data.Row("tables/" + table, key);
            JToken placement = data.Row("economy/slots", slot.Key), city = data.Row("tables/cities", slot.City);
            JToken template = read("templates", slot.Template), settings = data.Settings;
            Slot = slot;
            PlayerLevel = entrant?.PlayerLevel ?? placement.Number("playerLevel");
            ReachedId = entrant?.SlotId ?? slot.Id;
            Mult = city.Number("mult");
            CostMult = city.Number("costMult");
            SeatLimit = placement.Optional("seatLimit") ?? double.PositiveInfinity;
            StartCoins = template.Number("startCoins");
            AnyOrder = template.Flag("anyOrder");
            StartsClosed = placement.Flag("startsClosed");
            TapCoins = placement.Optional("tapCoins") ?? 0;
            TapShare = placement.Optional("tapShare") ?? 0;
            QueuePlaces = settings.Number("queuePlaces");
            AttendedBonus = settings.Number("attendedBonus");
            TipRate = settings.Number("tipRate");
            OfflineCapSeconds = settings.Number("offlineCapSeconds");
            VipPaySeconds = settings.Number("vipPaySeconds");
            VipMinSeconds = settings.Number("vipMinSeconds");
            VipMaxSeconds = settings.Number("vipMaxSeconds");
            Traffic = new TrafficModel(settings);

            var stationKeys = placement.Texts("stations");
            Stations = stationKeys.Select((key, at) =>
            {
                JToken row = read("stations", key), dish = read("dishes", row.Text("dish"));
                return new StationEconomy
                {
                    Key = key,
                    Dish = row.Text("dish"),
                    DishPrice = dish.Number("price"),
                    Scale = row.Number("scale"),
                    CookSeconds = dish.Number("cookSeconds"),
                    CarrySeconds = placement["carrySeconds"][at].ToNumber(),
                    OpenCost = row.Optional("openCost") ?? 0,
                    MaxCookers = (int)row["maxCookers"],
                    IsManual = (bool?)placement["manual"]?[at] ?? false,
                    LevelCosts = row.Numbers("levelCost"),
                    LevelPrices = row.Numbers("levelPrice"),
                    CookerCosts = PackReader.ListOf(row, "cookerCost").Select(Fields.ToNumbers).ToArray(),
                };
            }).ToArray();
            Upgrades = placement.Texts("upgrades").Select((key, at) =>
            {
                var row = read("upgrades", key);
                return new UpgradeEconomy
                {
                    Key = key,
                    Station = Array.IndexOf(stationKeys, row.Text("station")),
                    RequiresLevel = (int?)placement["requiresLevel"]?[at] ?? 1,
                    RequiresUpgrade = (int?)placement["requiresUpgrade"]?[at] ?? -1,
                    Costs = row.Numbers("cost"),
                };
            }).ToArray();
            Modifiers = placement.Texts("effects").Select(key => new Modifier(data.Row("economy/effects", key))).ToArray();
        }

        /// <summary>What VIPs add on average, as a share of income.</summary>
        public double VipShare => 2 * VipPaySeconds / (VipMinSeconds + VipMaxSeconds);
    }
}
