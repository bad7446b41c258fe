using System;

namespace Idlewright.Content
{
    // How a game earns: as time passes, by taps and VIPs, and while the player is away.
    public sealed partial class Game
    {
        const string SpanOfTime = "a span of time";

        public Flow Flow => restaurant.FindFlow(Attention, restaurant.Economy.Traffic.Advance(traffic, restaurant.FindCapacity(Attention), 0));

        /// <summary>Lets time pass in the game, and gives the coins earned. It is the same in one step as in many, and allocates nothing.</summary>
        public double Advance(double seconds)
        {
            RequireAmount(seconds, SpanOfTime);
            var economy = restaurant.Economy;
            var vipShare = MeanVips && Attention.Attended ? economy.VipShare : 0;
            var hasGifts = vipShare > 0 && HasVipGifts();
            var gap = hasGifts ? (economy.VipMinSeconds + economy.VipMaxSeconds) / 2 : double.PositiveInfinity;
            double earned = 0, left = seconds;
            do
            {
                var span = Math.Min(left, Math.Min(wallet.FindBoostSeconds(items), Math.Max(0, gap - vipSeconds)));
                earned += Earn(restaurant.CountEarnings(Attention, traffic, span, vipShare));
                traffic = economy.Traffic.Advance(traffic, restaurant.FindCapacity(Attention), span);
                left -= span;
                var hasBoostEnded = wallet.RunBoosts(span, items);
                if (hasGifts) vipSeconds += span;
                var isVipDue = vipSeconds + Idlewright.Content.Wallet.MomentSeconds >= gap;
                if (isVipDue)
                {
                    vipSeconds = Math.Max(0, vipSeconds - gap);
                    Trigger("vip", 1);
                }
                if (isVipDue || hasBoostEnded) UseWallet();
            } while (left > 0);
            return earned;
        }

        /// <summary>The time until the next VIP, from a random number in [0, 1). It is Infinity where there are no VIPs.</summary>
        public double VipGapSeconds(double random)
        {
            var economy = restaurant.Economy;
            return economy.VipShare == 0 ? double.PositiveInfinity : economy.VipMinSeconds + random * (economy.VipMaxSeconds - economy.VipMinSeconds);
        }

        /// <summary>Pays for one tap in a clicker, and gives the coins. A game that calls this leaves TapsPerSecond at 0.</summary>
        public double Tap() => Earn(restaurant.FindTapPay(Flow.Income));

        /// <summary>Gives the coins that the VIP pays.</summary>
        public double ServeVip()
        {
            var paid = Earn(Flow.Income * restaurant.Economy.VipPaySeconds);
            Trigger("vip", 1);
            UseWallet();
            return paid;
        }

        /// <summary>What so long away pays, and what the cap drops. It changes nothing.</summary>
        public OfflinePay OfflineEarnings(double awaySeconds)
        {
            RequireAmount(awaySeconds, SpanOfTime);
            var boosts = (double[])wallet.Boosts.Clone();
            var total = new OfflinePay();
            // Boosts run out while the player is away, and are then put back.
            for (var left = awaySeconds; left > 0;)
            {
                var span = Math.Min(left, wallet.FindBoostSeconds(items));
                var part = restaurant.FindOfflinePay(span, awaySeconds - left);
                total.Paid += part.Paid;
                total.Dropped += part.Dropped;
                left -= span;
                if (wallet.RunBoosts(span, items)) UseWallet();
            }
            boosts.CopyTo(wallet.Boosts, 0);
            UseWallet();
            return total;
        }

        /// <summary>The player comes back, to the traffic of an unattended restaurant. Gives the coins paid.</summary>
        public double CollectOffline(double awaySeconds)
        {
            var paid = Earn(OfflineEarnings(awaySeconds).Paid);
            wallet.RunBoosts(awaySeconds, items);
            UseWallet();
            SettleTraffic(new Attention());
            return paid;
        }

        bool HasVipGifts()
        {
            foreach (var reward in Data.Wallet.Rewards.Rows)
                if (reward.Trigger == "vip" && (occurrence != null || wallet.IsDue(reward))) return true;
            return false;
        }

        double Earn(double coins)
        {
            Coins += coins;
            wallet.CountCoins(coins);
            return coins;
        }

        void SettleTraffic(Attention attention) => traffic = restaurant.Economy.Traffic.Settle(restaurant.FindCapacity(attention));
    }
}
