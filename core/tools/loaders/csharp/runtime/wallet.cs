using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace Idlewright.Content
{
    /// <summary>One thing that changed in a wallet.</summary>
    public struct WalletChange
    {
        /// <summary>The row that gave it or took it.</summary>
        public string Table, Row;
        public GiftKind Kind;
        /// <summary>Of the currency, the perk, the item or the chest.</summary>
        public string Key;
        /// <summary>Less than 0 for a currency that is spent.</summary>
        public double Amount;
    }

    /// <summary>Where the player is, as rewards ask.</summary>
    struct Place
    {
        public string Slot, City;
        public double CityIndex, PlayerLevel;
    }

    /// <summary>What a player keeps from slot to slot, and the rules by which it changes. It decides nothing, and has no clock.</summary>
    sealed partial class Wallet
    {
        /// <summary>Times this close are one moment.</summary>
        public const double MomentSeconds = 1e-5;
        const double MaxBalance = 1e300;
        /// <summary>Ten tenths must pay for one, though in floating point they come to a little less.</summary>
        const double Slack = 1e-12;

        public readonly WalletRules Rules;
        public readonly double[] Balances, Perks, Items, Boosts, Pity;
        readonly double[] drops, rewardParts, dropParts, resetsPaid;
        readonly RuleInputs inputs = new RuleInputs();
        double lifeEarned, lifetimeEarned;
        public double TopSlotId, TopPlayerLevel;
        public Place Place;
        public Action<WalletChange> OnChange;

        /// <summary>The state may be null, or lack any part. A level above today's maximum is lowered to it.</summary>
        public Wallet(WalletRules rules, JToken state)
        {
            Func<string, WalletRule[], double[]> read = (list, rows) => rows.Select(row => state?[list].Optional(row.Key) ?? 0).ToArray();
            Rules = rules;
            Balances = rules.Currencies.Rows.Select(row => state?["balances"].Optional(row.Key) ?? row.Start).ToArray();
            Perks = read("perks", rules.Perks.Rows).Zip(rules.Perks.Rows, (level, perk) => Math.Min(level, perk.MaxLevel)).ToArray();
            Items = read("items", rules.Items.Rows);
            Boosts = read("boosts", rules.Items.Rows).Zip(rules.Items.Rows, (left, item) => item.DurationSeconds == null ? 0 : left).ToArray();
            Pity = read("pity", rules.Chests.Rows);
            drops = read("drops", rules.Drops.Rows);
            rewardParts = read("rewardParts", rules.Rewards.Rows);
            dropParts = read("dropParts", rules.Drops.Rows);
            resetsPaid = read("resetsPaid", rules.Resets.Rows);
            lifeEarned = state.Optional("lifeEarned") ?? 0;
            lifetimeEarned = state.Optional("lifetimeEarned") ?? 0;
            TopSlotId = state.Optional("topSlotId") ?? 0;
            TopPlayerLevel = state.Optional("topPlayerLevel") ?? 0;
        }

        public static Dictionary<string, double> ByKey(WalletRule[] rows, double[] counts, bool keepsZeros = false) =>
            rows.Where(row => keepsZeros || counts[row.Index] != 0).ToDictionary(row => row.Key, row => counts[row.Index]);

        public JObject Save() => new JObject
        {
            ["balances"] = Fields.Write(ByKey(Rules.Currencies.Rows, Balances, true)),
            ["perks"] = Fields.Write(ByKey(Rules.Perks.Rows, Perks, true)),
            ["items"] = Fields.Write(ByKey(Rules.Items.Rows, Items)),
            ["boosts"] = Fields.Write(ByKey(Rules.Items.Rows, Boosts)),
            ["pity"] = Fields.Write(ByKey(Rules.Chests.Rows, Pity)),
            ["drops"] = Fields.Write(ByKey(Rules.Drops.Rows, drops)),
            ["rewardParts"] = Fields.Write(ByKey(Rules.Rewards.Rows, rewardParts)),
            ["dropParts"] = Fields.Write(ByKey(Rules.Drops.Rows, dropParts)),
            ["resetsPaid"] = Fields.Write(ByKey(Rules.Resets.Rows, resetsPaid)),
            ["lifeEarned"] = Fields.Write(lifeEarned),
            ["lifetimeEarned"] = Fields.Write(lifetimeEarned),
            ["topSlotId"] = Fields.Write(TopSlotId),
            ["topPlayerLevel"] = Fields.Write(TopPlayerLevel),
        };

        static double CountOf(WalletRule row, double[] counts) => row == null ? 0 : counts[row.Index];
        public double BalanceOf(string currency) => CountOf(Rules.Currencies.Find(currency), Balances);
        public double LevelOf(string perk) => CountOf(Rules.Perks.Find(perk), Perks);

        /// <summary>Whether an item is owned for good, or is a boost that is running.</summary>
        public bool IsUsing(string key)
        {
            var item = Rules.Items.Find(key);
            return CountOf(item, item?.DurationSeconds == null ? Items : Boosts) > 0;
        }

        /// <summary>Opens the gates up to a slot's ID and a player level, for good.</summary>
        public void Reach(double slotId, double playerLevel)
        {
            TopSlotId = Math.Max(TopSlotId, slotId);
            TopPlayerLevel = Math.Max(TopPlayerLevel, playerLevel);
        }

        public bool IsOpen(Gate gate) => gate == null || gate.IsOpen(TopSlotId, TopPlayerLevel);

        /// <summary>A boost that is paused waits, since the same item is running for another reason.</summary>
        bool IsRunning(ItemRule item, string[] paused) => Boosts[item.Index] > 0 && Array.IndexOf(paused, item.Key) < 0;

        /// <summary>Until the next boost ends.</summary>
        public double FindBoostSeconds(string[] paused)
        {
            var least = double.PositiveInfinity;
            foreach (var item in Rules.Items.Rows)
                if (IsRunning(item, paused)) least = Math.Min(least, Boosts[item.Index]);
            return least;
        }

        /// <summary>Tells whether one ended.</summary>
        public bool RunBoosts(double seconds, string[] paused)
        {
            var hasEnded = false;
            foreach (var item in Rules.Items.Rows)
            {
                if (!IsRunning(item, paused) || (Boosts[item.Index] -= seconds) > MomentSeconds) continue;
                Boosts[item.Index] = 0;
                hasEnded = true;
            }
            return hasEnded;
        }

        /// <summary>Whether a reward would pay here and now, if its trigger came.</summary>
        public bool IsDue(RewardRule reward) =>
            (reward.Slot == null || reward.Slot == Place.Slot) && (reward.City == null || reward.City == Place.City) && IsOpen(reward.Gate);

        public void Trigger(string trigger, double times)
        {
            foreach (var reward in Rules.Rewards.Rows)
                if (reward.Trigger == trigger && IsDue(reward)) Pay(reward, times, Place);
        }

        /// <summary>Pays one reward, whether or not it is due.</summary>
        public void Pay(RewardRule reward, double times, Place at)
        {
            GiveGift(reward, rewardParts, times, at);
            OpenChests();
        }

        /// <summary>Of the next one, or null if it is not on offer.</summary>
        public double? FindCost(WareRule ware)
        {
            if (ware?.Currency == null || !IsOpen(ware.Gate)) return null;
            var item = ware as ItemRule;
            if (item != null && item.DurationSeconds == null && Items[item.Index] > 0) return null;
            var at = ware is PerkRule ? (int)Perks[ware.Index] : 0;
            return at < ware.Costs.Length ? ware.Costs[at] : (double?)null;
        }

        public bool Buy(WareRule ware)
        {
            var cost = FindCost(ware);
            if (cost == null || !(Balances[ware.Currency.Index] >= cost * (1 - Slack))) return false;
            Give(ware, ware.Currency, -cost.Value);
            Give(ware, ware, 1);
            OpenChests();
            return true;
        }

        /// <summary>Counts coins towards the next reset.</summary>
        public void CountCoins(double coins)
        {
            if (Rules.Resets.Rows.Length == 0) return;
            lifeEarned += coins;
            lifetimeEarned += coins;
        }

        public double FindResetPay(ResetRule reset)
        {
            var found = inputs.Evaluate(reset.Gain, lifeEarned, lifetimeEarned);
            var gain = found > 0 ? Math.Floor(found) : 0;
            return reset.IsCumulative ? Math.Max(0, gain - resetsPaid[reset.Index]) : gain;
        }

        /// <summary>Pays a reset and begins a life. It gives 0, with nothing changed, for one that cannot be made.</summary>
        public double Reset(ResetRule reset)
        {
            var pay = reset != null && IsOpen(reset.Gate) ? FindResetPay(reset) : 0;
            if (pay < 1) return 0;
            Give(reset, reset.Currency, pay);
            resetsPaid[reset.Index] += pay;
            lifeEarned = 0;
            return pay;
        }

        static Exception Refuse(WalletRule row, string reason) => new InvalidOperationException(row.Table + "." + row.Key + " " + reason + ".");

        /// <summary>Parts of a perk, an item or a chest add up to whole ones.</summary>
        void GiveGift(GiftRule row, double[] parts, double times, Place at)
        {
            var amount = inputs.Evaluate(row.Amount, at.CityIndex, at.PlayerLevel) * times;
            if (!(amount >= 0 && amount <= MaxBalance)) throw Refuse(row, "has no sound amount");
            if (row.Gift is WareRule)
            {
                var owed = amount + parts[row.Index];
                amount = Math.Floor(owed + 1e-9);
                parts[row.Index] = owed - amount > 1e-9 ? owed - amount : 0;
            }
            Give(row, row.Gift, amount);
        }

        void Give(WalletRule row, WalletRule thing, double amount)
        {
            if (amount == 0) return;
            var perk = thing as PerkRule;
            var kind = (thing as WareRule)?.Kind ?? GiftKind.Currency;
            var taken = perk == null ? amount : Math.Min(amount, perk.MaxLevel - Perks[perk.Index]);
            if (kind == GiftKind.Perk) Perks[thing.Index] += taken;
            else if (kind == GiftKind.Chest) unopened.Add(new Unopened { Chest = (ChestRule)thing, Count = amount });
            else if (kind == GiftKind.Item)
            {
                Boosts[thing.Index] += amount * (((ItemRule)thing).DurationSeconds ?? 0);
                Items[thing.Index] += amount;
            }
            else if (Balances[thing.Index] + amount <= MaxBalance) Balances[thing.Index] = Math.Max(0, Balances[thing.Index] + amount);
            else throw Refuse(row, "overflows a balance");
            if (taken != 0) OnChange?.Invoke(new WalletChange { Table = row.Table, Row = row.Key, Kind = kind, Key = thing.Key, Amount = taken });
            if (perk?.DuplicateCurrency != null) Give(perk, perk.DuplicateCurrency, (amount - taken) * perk.DuplicateAmount);
        }
    }
}
