using System.Collections.Generic;
using System.Linq;

namespace Idlewright.Content
{
    /// <summary>A perk's next level, a chest or an item that can be bought now.</summary>
    public sealed class WalletOffer
    {
        public GiftKind Kind { get; internal set; }
        public string Key { get; internal set; }
        public string Currency { get; internal set; }
        public double Cost { get; internal set; }
    }

    /// <summary>A game's wallet. The game says when a day, an advert or a payment has come. Each list is a copy.</summary>
    public sealed class GameWallet
    {
        readonly Wallet wallet;
        readonly Game campaign;

        internal GameWallet(Wallet wallet, Game campaign)
        {
            this.wallet = wallet;
            this.campaign = campaign;
        }

        public IReadOnlyDictionary<string, double> Balances => Wallet.ByKey(wallet.Rules.Currencies.Rows, wallet.Balances, true);
        /// <summary>Levels, by perk.</summary>
        public IReadOnlyDictionary<string, double> Perks => Wallet.ByKey(wallet.Rules.Perks.Rows, wallet.Perks, true);
        /// <summary>How many of each item have been bought or won.</summary>
        public IReadOnlyDictionary<string, double> Items => Wallet.ByKey(wallet.Rules.Items.Rows, wallet.Items);
        /// <summary>The seconds left of each boost that is running.</summary>
        public IReadOnlyDictionary<string, double> Boosts => Wallet.ByKey(wallet.Rules.Items.Rows, wallet.Boosts);
        /// <summary>By chest, the draws since the last rare one.</summary>
        public IReadOnlyDictionary<string, double> Pity => Wallet.ByKey(wallet.Rules.Chests.Rows, wallet.Pity, true);

        /// <summary>One of Balances, without the copy, for a label that is set in every frame.</summary>
        public double BalanceOf(string currency) => wallet.BalanceOf(currency);

        /// <summary>All that can be bought now, affordable or not: perks, chests, then items.</summary>
        public IReadOnlyList<WalletOffer> Offers => wallet.Rules.Perks.Rows.Concat<WareRule>(wallet.Rules.Chests.Rows).Concat(wallet.Rules.Items.Rows)
            .Where(ware => wallet.FindCost(ware) != null)
            .Select(ware => new WalletOffer { Kind = ware.Kind, Key = ware.Key, Currency = ware.Currency.Key, Cost = wallet.FindCost(ware).Value })
            .ToArray();

        public bool Buy(WalletOffer offer) => Buy(offer.Kind, offer.Key);

        /// <summary>False, with nothing changed, if it is not on offer or costs too much. A chest opens, and a boost starts, at once.</summary>
        public bool Buy(GiftKind kind, string key)
        {
            var hasBought = wallet.Buy(wallet.Rules.FindWare(kind, key));
            campaign.UseWallet();
            return hasBought;
        }

        /// <summary>Pays the day rewards. Call it once in each day on which the player comes.</summary>
        public void ClaimDay() => Trigger("day", 1);

        public void WatchAdverts(double count = 1) => Trigger("advert", count);

        /// <summary>Pays the dollar rewards, once the store has taken the money.</summary>
        public void PayDollars(double dollars) => Trigger("dollar", dollars);

        /// <summary>Pays one row of rewards, whatever its trigger, place and gate. Its amount is that of where the player is.</summary>
        public void Grant(string reward) => Grant(reward, wallet.Place.CityIndex, wallet.Place.PlayerLevel);

        public void Grant(string reward, double cityIndex, double playerLevel)
        {
            var row = wallet.Rules.Rewards.Find(reward);
            if (row == null) throw new PackException("unknown-key", "tables/rewards has no row \"" + reward + "\".");
            campaign.Pay(row, 1, new Place { CityIndex = cityIndex, PlayerLevel = playerLevel });
        }

        void Trigger(string trigger, double times)
        {
            Game.RequireAmount(times, "an amount");
            wallet.Trigger(trigger, times);
            campaign.Events.Trigger(trigger, times);
            campaign.UseWallet();
        }
    }
}
