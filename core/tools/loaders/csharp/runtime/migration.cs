using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace Idlewright.Content
{
    /// <summary>Checks a copy of a save, and brings it up to the pack's release.</summary>
    sealed class Migration
    {
        /// <summary>The table whose keys each list of a wallet goes by.</summary>
        static readonly Dictionary<string, string> WalletLists = new Dictionary<string, string>
        {
            ["balances"] = "currencies",
            ["perks"] = "perks",
            ["items"] = "items",
            ["boosts"] = "items",
            ["pity"] = "chests",
            ["drops"] = "drops",
            ["rewardParts"] = "rewards",
            ["dropParts"] = "drops",
            ["resetsPaid"] = "resets",
        };

        readonly GameData data;
        readonly JObject save;
        readonly string release;

        public Migration(GameData data, JObject original)
        {
            this.data = data;
            save = (JObject)original?.DeepClone();
            Require(save, "", cell => cell.Type == JTokenType.String, "release");
            RequireSlot(save, "");
            Require(save, "", IsKeys, "items");
            release = save.Text("release");
        }

        public JObject Run()
        {
            FollowSlot(save);
            if (data.Wallet.IsOn && save["walletState"] != null) FollowWallet(save["walletState"]);
            if (data.Events.Length > 0 && save["eventState"] != null) save["eventState"] = FollowEvents();
            save["release"] = data.Files.Release;
            save["city"] = data.SlotById((long)save["slotId"]).City;
            save["items"] = new JArray(save.Texts("items").Select(item => Follow("items", item)).Where(item => data.Find("tables/items", item) != null));
            return save;
        }

        static bool IsAmount(JToken cell) => cell.IsNumber() && cell.ToNumber() >= 0;
        static bool IsId(JToken cell) => cell.IsNumber() && cell.ToNumber() % 1 == 0 && Math.Abs(cell.ToNumber()) < 1e18;
        static bool IsCount(JToken cell) => IsAmount(cell) && cell.ToNumber() % 1 == 0;
        static bool IsKeys(JToken cell) => cell is JArray && cell.All(key => key.Type == JTokenType.String);
        static bool IsAmounts(JToken cell) => cell is JObject && ((JObject)cell).Properties().All(each => IsAmount(each.Value));
        static bool IsCounts(JToken cell) => cell is JObject && ((JObject)cell).Properties().All(each => IsCount(each.Value));

        static void Require(JToken part, string path, Func<JToken, bool> isGood, params string[] fields)
        {
            foreach (var field in fields)
            {
                var cell = (part as JObject)?[field];
                if (cell == null || !isGood(cell)) throw new PackException("save", "The save has a bad \"" + path + field + "\".");
            }
        }

        static void RequireSlot(JToken part, string path)
        {
            Require(part, path, IsId, "slotId");
            Require(part, path, coins => coins.IsBlank() || IsAmount(coins), "coins");
            Require(part, path, IsCounts, "levels", "cookers", "upgrades");
        }

        string Follow(string table, string key) => data.Files.MigrateKey(release, table, key);

        /// <summary>Tells whether the slot's restaurant is gone.</summary>
        bool FollowId(JToken part, string field)
        {
            bool restarts;
            part[field] = data.Files.MigrateSlotId(release, (long)Math.Min(1e18, part.Number(field)), out restarts);
            return restarts;
        }

        void FollowCounts(JToken part, string list, string table, bool dropsGone = false)
        {
            var followed = new JObject();
            foreach (var count in (JObject)part[list])
            {
                var key = Follow(table, count.Key);
                if (!dropsGone || data.Find("tables/" + table, key) != null) followed[key] = count.Value;
            }
            part[list] = followed;
        }

        void FollowSlot(JToken part)
        {
            if (FollowId(part, "slotId")) Restart(part);
            FollowCounts(part, "levels", "stations");
            FollowCounts(part, "cookers", "stations");
            FollowCounts(part, "upgrades", "upgrades");
        }

        static void Restart(JToken part)
        {
            part["coins"] = null;
            foreach (var list in new[] { "levels", "cookers", "upgrades" }) part[list] = new JObject();
        }

        void FollowWallet(JToken state)
        {
            Require(state, "walletState.", IsAmount, "lifeEarned", "lifetimeEarned", "topSlotId", "topPlayerLevel");
            foreach (var list in WalletLists)
            {
                Require(state, "walletState.", cell => list.Key == "perks" ? IsCounts(cell) : IsAmounts(cell), list.Key);
                FollowCounts(state, list.Key, list.Value, true);
            }
            FollowId(state, "topSlotId");
        }

        JObject FollowEvents()
        {
            Require(save, "", cell => cell is JObject, "eventState");
            var followed = new JObject();
            foreach (var state in (JObject)save["eventState"])
            {
                var path = "eventState." + state.Key + ".";
                Require(state.Value, path, IsAmount, "startSeconds");
                Require(state.Value, path, cell => cell.IsBlank() || cell is JObject, "play");
                var play = state.Value["play"] as JObject;
                if (play != null) RequirePlay(play, path + "play.");
                var key = Follow("events", state.Key);
                var rules = Array.Find(data.Events, each => each.Key == key);
                if (rules == null) continue;
                if (rules.Slots.Length == 0) state.Value["play"] = null;
                else if (play != null) FollowPlay(play, rules);
                followed[key] = state.Value;
            }
            return followed;
        }

        static void RequirePlay(JToken play, string path)
        {
            RequireSlot(play, path);
            Require(play, path, IsCount, "stars");
            Require(play, path, IsKeys, "rungs");
            Require(play["entrant"], path + "entrant.", IsId, "slotId");
            Require(play["entrant"], path + "entrant.", Fields.IsNumber, "playerLevel");
            Require(play["entrant"], path + "entrant.", IsCounts, "perks");
            Require(play["entrant"], path + "entrant.", IsAmounts, "balances", "items");
        }

        void FollowPlay(JToken play, EventRules rules)
        {
            FollowSlot(play);
            if (!rules.Slots.Any(slot => slot.Id == (long)play["slotId"]))
            {
                play["slotId"] = rules.Slots[0].Id;
                Restart(play);
            }
            FollowId(play["entrant"], "slotId");
            foreach (var list in new[] { "perks", "balances", "items" }) FollowCounts(play["entrant"], list, WalletLists[list]);
            play["rungs"] = new JArray(play.Texts("rungs").Select(rung => Follow("rungs", rung)).Where(key => rules.Rungs.Any(rung => rung.Key == key)));
        }
    }
}
