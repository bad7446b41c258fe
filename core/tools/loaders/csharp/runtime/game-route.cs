using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace Idlewright.Content
{
    /// <summary>A way to start again that is open now.</summary>
    public sealed class ResetOffer
    {
        public string Key { get; internal set; }
        public string Currency { get; internal set; }
        /// <summary>What it would pay at once. It cannot be made for less than 1.</summary>
        public double Pay { get; internal set; }
        public ResetScope Scope { get; internal set; }
    }

    // Where a game goes: from slot to slot, back by a reset, and aside into events.
    public sealed partial class Game
    {
        public SlotInfo Slot => restaurant.Economy.Slot;
        public bool IsSlotComplete => restaurant.IsComplete;
        public bool IsCityComplete => IsSlotComplete && NextSlot?.City != Slot.City;

        /// <summary>Null after the last.</summary>
        public SlotInfo NextSlot
        {
            get
            {
                var route = occurrence?.Rules.Slots ?? Data.Campaign;
                var next = Array.IndexOf(route, Slot) + 1;
                return next < route.Length ? route[next] : null;
            }
        }

        /// <summary>It rises on moving on, and once more when the last slot is complete. In an event it is that at the start.</summary>
        public double PlayerLevel =>
            occurrence == null && IsSlotComplete && NextSlot == null ? Data.Settings["playerLevel"].Last.ToNumber() : restaurant.Economy.PlayerLevel;

        /// <summary>Whether the side feature with this key in gates is open. A reset closes none.</summary>
        public bool IsUnlocked(string key)
        {
            var gate = new Gate(Data.Row("tables/gates", key));
            if (occurrence != null) return occurrence.Entrant.Passes(gate);
            return gate.IsOpen(Slot.Id, PlayerLevel) || (Data.Wallet.Resets.Rows.Length > 0 && wallet.IsOpen(gate));
        }

        /// <summary>Opens the next restaurant, leaving the coins behind. False if this one is not complete, or is the last.</summary>
        public bool MoveOn()
        {
            if (NextSlot == null || !IsSlotComplete) return false;
            Enter(NextSlot);
            return true;
        }

        /// <summary>The resets whose gates are open.</summary>
        public IReadOnlyList<ResetOffer> Resets => Data.Wallet.Resets.Rows.Where(reset => occurrence == null && wallet.IsOpen(reset.Gate))
            .Select(reset => new ResetOffer { Key = reset.Key, Currency = reset.Currency.Key, Pay = wallet.FindResetPay(reset), Scope = reset.Scope })
            .ToArray();

        /// <summary>Starts again, and gives what that paid. It is 0, with nothing changed, if the reset is not open or pays nothing.</summary>
        public double Reset(string key)
        {
            var reset = Data.Wallet.Resets.Find(key);
            var paid = occurrence == null ? wallet.Reset(reset) : 0;
            if (paid > 0) Enter(reset.Scope == ResetScope.Campaign ? Data.Campaign[0] : Slot);
            return paid;
        }

        /// <summary>
        /// Gives the occurrences that run at a time since the start of play. The player enters one as they stand when it is
        /// first given, so call this in every frame. It allocates only when one starts or ends.
        /// </summary>
        public IReadOnlyList<Occurrence> UpdateEvents(double clockSeconds)
        {
            RequireAmount(clockSeconds, SpanOfTime);
            Events.Update(clockSeconds);
            return Events.Running;
        }

        /// <summary>When an event next starts, whether or not its gate will be open. It is Infinity if it never does.</summary>
        public double NextEventStart(string key, double clockSeconds)
        {
            RequireAmount(clockSeconds, SpanOfTime);
            return Array.Find(Data.Events, each => each.Key == key)?.FindNextStart(clockSeconds) ?? double.PositiveInfinity;
        }

        internal JObject DescribeEntrant(bool perksApply)
        {
            var held = wallet.Save();
            var entrant = new JObject { ["slotId"] = held["topSlotId"], ["playerLevel"] = Fields.Write(Math.Max(wallet.TopPlayerLevel, PlayerLevel)) };
            foreach (var list in new[] { "perks", "balances", "items" }) entrant[list] = perksApply ? held[list] : new JObject();
            return entrant;
        }

        /// <summary>Gives an occurrence its game: from where a save left off, or else from its first slot.</summary>
        internal void OpenEvent(Occurrence entered, JToken saved)
        {
            var options = new GameOptions { Attention = Attention, MeanVips = MeanVips };
            var route = entered.Rules.Slots;
            entered.Game = new Game(Data, options, entered.Entrant.State, items, this, entered);
            entered.Game.Enter(Array.Find(route, slot => slot.Id == saved.Optional("slotId")) ?? route[0], saved);
        }

        void Enter(SlotInfo slot, JToken saved = null)
        {
            var economy = new SlotEconomy(Data, slot, occurrence?.Entrant);
            restaurant = new Restaurant(economy);
            if (saved != null) Saves.ReadSlot(restaurant, saved);
            wallet.Place = new Place { Slot = slot.Key, City = slot.City, CityIndex = slot.CityIndex, PlayerLevel = economy.PlayerLevel };
            wallet.Reach(slot.Id, economy.PlayerLevel);
            UseWallet();
            occurrence?.Stand(slot, IsSlotComplete);
            Coins = saved.Optional("coins") ?? economy.StartCoins;
            SettleTraffic(Attention);
            if (saved == null) PayCompletion();
        }

        /// <summary>Call it once the slot may have become complete.</summary>
        void PayCompletion()
        {
            if (!IsSlotComplete) return;
            occurrence?.Stand(Slot, true);
            Trigger("slotCompleted", 1);
            if (IsCityComplete) Trigger("cityCompleted", 1);
            occurrence?.ClaimRungs();
            wallet.Reach(Slot.Id, PlayerLevel);
            UseWallet();
        }
    }
}
