using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace Idlewright.Content
{
    public enum GiftKind { Currency, Perk, Item, Chest }

    public enum ResetScope { Slot, Campaign }

    /// <summary>A row of a wallet's tables. A wallet keeps its numbers in arrays, by Index.</summary>
    class WalletRule
    {
        public string Table, Key;
        public int Index;
        /// <summary>Null for none.</summary>
        public Gate Gate;
    }

    sealed class WalletTable<T> where T : WalletRule
    {
        readonly Dictionary<string, T> byKey = new Dictionary<string, T>();
        public readonly T[] Rows;

        public WalletTable(GameData data, string table, Func<JToken, T> read)
        {
            var rows = data.Find("economy/wallets", table) == null ? new JToken[0] : data.Rows("tables/" + table);
            Rows = rows.Select((row, at) =>
            {
                var rule = byKey[row.Key()] = read(row);
                rule.Table = table;
                rule.Key = row.Key();
                rule.Index = at;
                return rule;
            }).ToArray();
        }

        /// <summary>Null if there is no such row.</summary>
        public T Find(string key)
        {
            T row;
            return key != null && byKey.TryGetValue(key, out row) ? row : null;
        }
    }

    sealed class CurrencyRule : WalletRule
    {
        public double Start;
    }

    /// <summary>A perk, a chest or an item. With no currency it can only be won.</summary>
    class WareRule : WalletRule
    {
        public GiftKind Kind;
        public CurrencyRule Currency;
        /// <summary>A perk has one for each level.</summary>
        public double[] Costs;
    }

    sealed class PerkRule : WareRule
    {
        public double MaxLevel, DuplicateAmount;
        public CurrencyRule DuplicateCurrency;
    }

    sealed class ItemRule : WareRule
    {
        /// <summary>Null if it is owned for good.</summary>
        public double? DurationSeconds;
    }

    sealed class ChestRule : WareRule
    {
        public double Draws;
        public double? Pity;
        public DropRule[] Drops;
    }

    /// <summary>A reward or a drop.</summary>
    class GiftRule : WalletRule
    {
        public WalletRule Gift;
        /// <summary>Over cityIndex and playerLevel.</summary>
        public Rule Amount;
    }

    sealed class RewardRule : GiftRule
    {
        public string Trigger, Slot, City, Rung;
    }

    sealed class DropRule : GiftRule
    {
        public string Chest;
        public double Weight;
        public bool IsRare;
    }

    sealed class ResetRule : WalletRule
    {
        public CurrencyRule Currency;
        /// <summary>Over lifeEarned and lifetimeEarned.</summary>
        public Rule Gain;
        public bool IsCumulative;
        public ResetScope Scope;
    }

    /// <summary>A game's wallet tables, joined. They are empty in a game without wallets.</summary>
    sealed class WalletRules
    {
        public readonly bool IsOn;
        public readonly WalletTable<CurrencyRule> Currencies;
        public readonly WalletTable<PerkRule> Perks;
        public readonly WalletTable<ItemRule> Items;
        public readonly WalletTable<ChestRule> Chests;
        public readonly WalletTable<DropRule> Drops;
        public readonly WalletTable<RewardRule> Rewards;
        public readonly WalletTable<ResetRule> Resets;

        public WalletRules(GameData data)
        {
            var hasEvents = data.Rows("economy/events").Length > 0;
            IsOn = data.Rows("economy/wallets").Length > 0;
            Currencies = new WalletTable<CurrencyRule>(data, "currencies", row => new CurrencyRule { Start = row.Number("start") });
            Perks = new WalletTable<PerkRule>(data, "perks", row => Price(GiftKind.Perk, row, new PerkRule
            {
                Gate = Gate.Read(row, data),
                MaxLevel = row.Number("maxLevel"),
                DuplicateCurrency = Currencies.Find(row.Text("duplicateCurrency")),
                DuplicateAmount = row.Number("duplicateAmount"),
            }));
            Items = new WalletTable<ItemRule>(data, "items", row => Price(GiftKind.Item, row, new ItemRule { DurationSeconds = row.Optional("durationSeconds") }));
            Chests = new WalletTable<ChestRule>(data, "chests", row => Price(GiftKind.Chest, row, new ChestRule
            {
                Gate = Gate.Read(row, data),
                Draws = row.Number("draws"),
                Pity = row.Optional("pity"),
            }));
            Drops = new WalletTable<DropRule>(data, "drops", row => Give(row, "givesChest", new DropRule
            {
                Chest = row.Text("chest"),
                Weight = row.Number("weight"),
                IsRare = row.Flag("rare"),
            }));
            foreach (var chest in Chests.Rows) chest.Drops = Drops.Rows.Where(drop => drop.Chest == chest.Key).ToArray();
            Rewards = new WalletTable<RewardRule>(data, "rewards", row => Give(row, "chest", new RewardRule
            {
                Gate = Gate.Read(row, data),
                Trigger = row.Text("trigger"),
                Slot = row.Text("slot"),
                City = row.Text("city"),
                Rung = hasEvents ? row.Text("rung") : null,
            }));
            Resets = new WalletTable<ResetRule>(data, "resets", row => new ResetRule
            {
                Gate = Gate.Read(row, data),
                Currency = Currencies.Find(row.Text("currency")),
                Gain = row.ReadRule("gain"),
                IsCumulative = row.Flag("cumulative"),
                Scope = row.Choice<ResetScope>("scope"),
            });
        }

        /// <summary>Null if there is no such thing.</summary>
        public WareRule FindWare(GiftKind kind, string key) =>
            kind == GiftKind.Perk ? Perks.Find(key) : kind == GiftKind.Chest ? Chests.Find(key) : kind == GiftKind.Item ? (WareRule)Items.Find(key) : null;

        T Price<T>(GiftKind kind, JToken row, T ware) where T : WareRule
        {
            ware.Kind = kind;
            ware.Currency = Currencies.Find(row.Text("currency"));
            ware.Costs = kind == GiftKind.Perk || row["cost"].IsBlank() ? row.Numbers("cost") : new[] { row.Number("cost") };
            return ware;
        }

        T Give<T>(JToken row, string chestColumn, T rule) where T : GiftRule
        {
            rule.Gift = (WalletRule)Currencies.Find(row.Text("currency"))
                ?? FindWare(GiftKind.Perk, row.Text("perk")) ?? FindWare(GiftKind.Item, row.Text("item")) ?? FindWare(GiftKind.Chest, row.Text(chestColumn));
            rule.Amount = row.ReadRule("amount");
            return rule;
        }
    }
}
