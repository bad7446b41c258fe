using System;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace Idlewright.Content
{
    /// <summary>Players' saves, which are the same JSON in every runtime.</summary>
    public static class Saves
    {
        /// <summary>
        /// Brings a save up to the pack's release, through every release between. The result names the new release, so no map
        /// is ever applied twice. Fields that a game has added are kept, and what belonged to a row that is gone is dropped.
        /// </summary>
        public static JObject MigrateProgress(Pack pack, JObject save) => new Migration(GameData.Of(pack), save).Run();

        internal static JObject WriteSlot(Restaurant restaurant, double coins)
        {
            var open = restaurant.Stations.Where(station => station.Level > 0).ToArray();
            return new JObject
            {
                ["slotId"] = restaurant.Economy.Slot.Id,
                ["coins"] = Fields.Write(coins),
                ["levels"] = new JObject(open.Select(station => new JProperty(station.Economy.Key, station.Level))),
                ["cookers"] = new JObject(open.Select(station => new JProperty(station.Economy.Key, station.Cookers))),
                ["upgrades"] = new JObject(restaurant.Economy.Upgrades.Select((upgrade, at) => new JProperty(upgrade.Key, restaurant.UpgradeLevels[at]))),
            };
        }

        /// <summary>Into a restaurant as it starts. Whatever is above today's maximums is lowered to them.</summary>
        internal static void ReadSlot(Restaurant restaurant, JToken saved)
        {
            Func<string, string, int, int, int> count = (list, key, least, most) => (int)Math.Min(most, Math.Max(least, saved[list].Optional(key) ?? 0));
            foreach (var station in restaurant.Stations)
            {
                station.Level = count("levels", station.Economy.Key, station.Level, station.Economy.MaxLevel);
                station.Cookers = station.Level == 0 ? 0 : count("cookers", station.Economy.Key, 1, station.Economy.MaxCookers);
            }
            var upgrades = restaurant.Economy.Upgrades;
            for (var at = 0; at < upgrades.Length; at++) restaurant.UpgradeLevels[at] = count("upgrades", upgrades[at].Key, 0, upgrades[at].Costs.Length);
        }
    }
}
