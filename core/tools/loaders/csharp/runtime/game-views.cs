using System.Collections.Generic;
using System.Linq;

namespace Idlewright.Content
{
    public sealed class StationView
    {
        public string Key { get; internal set; }
        public string Dish { get; internal set; }
        /// <summary>0 while it is closed.</summary>
        public int Level { get; internal set; }
        public int MaxLevel { get; internal set; }
        public bool IsMaxed => Level >= MaxLevel;
        public int Cookers { get; internal set; }
        /// <summary>What one dish sells for.</summary>
        public double Price { get; internal set; }
        /// <summary>How long one cooker takes to cook and carry a dish, with the player there.</summary>
        public double CycleSeconds { get; internal set; }
        /// <summary>It earns with nobody attending: it is not manual, or it has its manager.</summary>
        public bool IsAutomated { get; internal set; }
        /// <summary>The levels at which it wins its stars.</summary>
        public IReadOnlyList<int> StarLevels { get; internal set; }
    }

    public class Offer
    {
        public PurchaseKind Kind { get; internal set; }
        /// <summary>Of the station, or of the upgrade.</summary>
        public string Key { get; internal set; }
        public double Cost { get; internal set; }
    }

    /// <summary>An upgrade with a level left that is not on offer yet.</summary>
    public sealed class LockedOffer : Offer
    {
        /// <summary>The station that must first reach Level, or null if that is not what it waits for.</summary>
        public string Station { get; internal set; }
        public int Level { get; internal set; }
        /// <summary>The upgrade that must first be bought, or null.</summary>
        public string Upgrade { get; internal set; }
    }

    static class GameViews
    {
        static readonly PurchaseKind[] Kinds = { PurchaseKind.Open, PurchaseKind.Level, PurchaseKind.Cooker, PurchaseKind.Upgrade };

        public static StationView[] ViewStations(this Restaurant restaurant) => restaurant.Stations.Select((station, index) => new StationView
        {
            Key = station.Economy.Key,
            Dish = station.Economy.Dish,
            Level = station.Level,
            MaxLevel = station.Economy.MaxLevel,
            Cookers = station.Cookers,
            Price = station.Price,
            CycleSeconds = station.CycleSeconds,
            IsAutomated = station.IsAutomated,
            StarLevels = restaurant.ListStarLevels(index),
        }).ToArray();

        public static Offer[] ListOffers(this Restaurant restaurant) => Kinds.SelectMany(kind => Enumerable.Range(0, restaurant.CountOf(kind))
            .Where(index => restaurant.CanBuy(kind, index))
            .Select(index => new Offer { Kind = kind, Key = restaurant.KeyOf(kind, index), Cost = restaurant.CostOf(kind, index) })).ToArray();

        public static LockedOffer[] ListLockedOffers(this Restaurant restaurant)
        {
            var upgrades = restaurant.Economy.Upgrades;
            var levels = restaurant.UpgradeLevels;
            return Enumerable.Range(0, upgrades.Length)
                .Where(index => levels[index] < upgrades[index].Costs.Length && !restaurant.CanBuy(PurchaseKind.Upgrade, index))
                .Select(index =>
                {
                    var upgrade = upgrades[index];
                    var station = upgrade.Station < 0 ? null : restaurant.Stations[upgrade.Station];
                    return new LockedOffer
                    {
                        Kind = PurchaseKind.Upgrade,
                        Key = upgrade.Key,
                        Cost = restaurant.CostOf(PurchaseKind.Upgrade, index),
                        Level = upgrade.RequiresLevel,
                        Station = station?.Level < upgrade.RequiresLevel ? station.Economy.Key : null,
                        Upgrade = upgrade.RequiresUpgrade >= 0 && levels[upgrade.RequiresUpgrade] == 0 ? upgrades[upgrade.RequiresUpgrade].Key : null,
                    };
                }).ToArray();
        }
    }
}
