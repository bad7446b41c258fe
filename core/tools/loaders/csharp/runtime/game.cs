using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace Idlewright.Content
{
    /// <summary>Every one may be left out.</summary>
    public sealed class GameOptions
    {
        public Attention Attention { get; set; }
        /// <summary>VIPs pay their mean as time passes, as in the simulator, so that the game need not call ServeVip.</summary>
        public bool MeanVips { get; set; }
        /// <summary>Gives a number in [0, 1) for each draw from a chest. Without it, drops come evenly, as in the simulator.</summary>
        public Func<double> Random { get; set; }
        /// <summary>Hears of all that the wallet gains and spends, as it happens. It must not call the game.</summary>
        public Action<WalletChange> OnWalletChange { get; set; }
        /// <summary>For Start alone, as is Items.</summary>
        public long? SlotId { get; set; }
        public IEnumerable<string> Items { get; set; }
    }

    /// <summary>One player's way through a pack's restaurants. It has no clock and no randomness: the game supplies both.</summary>
    public sealed partial class Game
    {
        internal readonly GameData Data;
        internal readonly EventBook Events;
        /// <summary>In the game of an event, a copy from its start, which never changes.</summary>
        readonly Wallet wallet;
        /// <summary>This game, unless it is an event's.</summary>
        readonly Game campaign;
        /// <summary>Only in the game of an event.</summary>
        readonly Occurrence occurrence;
        Restaurant restaurant;
        /// <summary>Those that the game has set.</summary>
        string[] items;
        double traffic, vipSeconds;

        /// <summary>A game may add rewards of its own.</summary>
        public double Coins { get; set; }
        public Attention Attention { get; set; }
        public bool MeanVips { get; set; }
        /// <summary>It stays empty in a game without wallets.</summary>
        public GameWallet Wallet { get; }

        Game(GameData data, GameOptions options, JToken walletState, string[] items, Game campaign = null, Occurrence occurrence = null)
        {
            Data = data;
            wallet = new Wallet(data.Wallet, walletState) { Random = options.Random, OnChange = options.OnWalletChange };
            this.items = items;
            this.campaign = campaign ?? this;
            this.occurrence = occurrence;
            Events = campaign?.Events ?? new EventBook(this);
            Wallet = campaign?.Wallet ?? new GameWallet(wallet, this);
            Attention = options.Attention;
            MeanVips = options.MeanVips;
        }

        /// <summary>A new game, at the first slot unless another is given.</summary>
        public static Game Start(Pack pack, GameOptions options = null)
        {
            options = options ?? new GameOptions();
            var data = GameData.Of(pack);
            if (data.Campaign.Length == 0) throw new PackException("unknown-key", "This pack has no slots to play.");
            var game = new Game(data, options, null, options.Items?.ToArray() ?? new string[0]);
            game.Enter(options.SlotId == null ? data.Campaign[0] : data.SlotById(options.SlotId.Value));
            return game;
        }

        /// <summary>Goes on from a save of this release or an earlier one. Whatever is above today's maximums is lowered to them.</summary>
        public static Game Resume(Pack pack, JObject save, GameOptions options = null)
        {
            var data = GameData.Of(pack);
            var progress = Saves.MigrateProgress(pack, save);
            var game = new Game(data, options ?? new GameOptions(), data.Wallet.IsOn ? progress["walletState"] : null, progress.Texts("items"));
            game.Enter(data.SlotById((long)progress["slotId"]), progress);
            game.Events.Restore(progress["eventState"]);
            return game;
        }

        /// <summary>The same JSON as the TypeScript runtime's. There is one save, which the game of an event gives too.</summary>
        public JObject Save()
        {
            if (occurrence != null) return campaign.Save();
            var save = SaveSlot();
            save["release"] = Data.Files.Release;
            save["city"] = Slot.City;
            save["items"] = new JArray(items.ToList());
            if (Data.Wallet.IsOn) save["walletState"] = wallet.Save();
            if (Data.Events.Length > 0) save["eventState"] = Events.Save();
            return save;
        }

        internal JObject SaveSlot() => Saves.WriteSlot(restaurant, Coins);

        /// <summary>What to log when the player enters a slot, for idlewright observe. The time is in Unix milliseconds.</summary>
        public JObject LogRow(string player, long timeMs) =>
            new JObject { ["player"] = player, ["slot"] = Slot.Id, ["time"] = timeMs, ["release"] = Data.Files.Release, ["variant"] = Data.Files.Info.Variant };

        public IReadOnlyList<StationView> Stations => restaurant.ViewStations();
        /// <summary>All that can be bought now, affordable or not.</summary>
        public IReadOnlyList<Offer> Offers => restaurant.ListOffers();
        /// <summary>The upgrades that are not on offer yet, each with what it waits for.</summary>
        public IReadOnlyList<LockedOffer> LockedOffers => restaurant.ListLockedOffers();
        public double QueuePlaces => restaurant.QueuePlaces;

        public bool Buy(Offer offer) => Buy(offer.Kind, offer.Key);

        /// <summary>Pays for something and takes it. False, with nothing changed, if it is not on offer or costs too much.</summary>
        public bool Buy(PurchaseKind kind, string key)
        {
            var index = restaurant.CountOf(kind) - 1;
            while (index >= 0 && restaurant.KeyOf(kind, index) != key) index--;
            if (index < 0 || !restaurant.CanBuy(kind, index) || !(restaurant.CostOf(kind, index) <= Coins)) return false;
            Coins -= restaurant.CostOf(kind, index);
            var wasComplete = IsSlotComplete;
            restaurant.Buy(kind, index);
            if (!Data.Wallet.IsOn && occurrence == null) return true;
            if (kind == PurchaseKind.Open || kind == PurchaseKind.Level)
                Trigger("star", restaurant.ListStarLevels(index).Count(level => level == restaurant.Stations[index].Level));
            if (!wasComplete) PayCompletion();
            occurrence?.ClaimRungs();
            UseWallet();
            return true;
        }

        /// <summary>Sets the shop items owned and the boosts running. The game times these, and the wallet its own.</summary>
        public void UseItems(IEnumerable<string> keys)
        {
            var known = keys.Select(key => Data.Row("tables/items", key).Key()).ToArray();
            foreach (var game in Events.Running.Select(each => each.Game).Concat(new[] { campaign }))
            {
                game.items = known;
                game.UseWallet();
            }
        }

        /// <summary>Puts the items, and what the wallet holds, to work.</summary>
        internal void UseWallet()
        {
            restaurant.Items = items;
            restaurant.Wallet = wallet;
            restaurant.Recompute();
        }

        internal void Pay(RewardRule reward, double times, Place at)
        {
            wallet.Pay(reward, times, at);
            UseWallet();
        }

        void Trigger(string trigger, double times)
        {
            if (occurrence != null) occurrence.Trigger(trigger, times);
            else wallet.Trigger(trigger, times);
        }

        internal static void RequireAmount(double value, string what)
        {
            if (!(value >= 0 && value < double.PositiveInfinity)) throw new ArgumentOutOfRangeException(null, value + " is not " + what + ".");
        }
    }
}
