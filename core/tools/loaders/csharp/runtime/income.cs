using System;

namespace Idlewright.Content
{
    /// <summary>By default, nobody attends.</summary>
    public struct Attention
    {
        /// <summary>The player taps, takes tips and serves VIPs.</summary>
        public readonly bool Attended;
        public readonly double TapsPerSecond;

        public Attention(bool attended, double tapsPerSecond = 0)
        {
            Attended = attended;
            TapsPerSecond = tapsPerSecond;
        }

        internal double Taps => Attended ? TapsPerSecond : 0;
    }

    public struct Flow
    {
        /// <summary>Coins a second: from sales alone, from tips, from VIPs at their mean, and from those three and taps.</summary>
        public double Income, Tips, Vips, Takings;
        /// <summary>Customers a second.</summary>
        public double Traffic, Capacity, Sales;
    }

    /// <summary>What time away pays, and what the cap drops.</summary>
    public struct OfflinePay
    {
        public double Paid, Dropped;
    }

    static class Income
    {
        /// <summary>The customers a second that can be served: by the kitchen or by the seats, whichever is less.</summary>
        public static double FindCapacity(this Restaurant kitchen, Attention attention) =>
            Math.Min(attention.Attended ? kitchen.KitchenRate : kitchen.AutoRate / kitchen.Economy.AttendedBonus, kitchen.Economy.SeatLimit);

        static double FindMeanPrice(this Restaurant kitchen, Attention attention)
        {
            var rate = attention.Attended ? kitchen.KitchenRate : kitchen.AutoRate;
            return rate > 0 ? (attention.Attended ? kitchen.KitchenValue : kitchen.AutoValue) / rate : 0;
        }

        public static double FindTapPay(this Restaurant kitchen, double income) => kitchen.TapCoins + kitchen.TapShare * income;

        /// <summary>By default traffic has caught up, and sales are capacity.</summary>
        public static Flow FindFlow(this Restaurant kitchen, Attention attention, double traffic = double.PositiveInfinity)
        {
            var meanPrice = kitchen.FindMeanPrice(attention);
            var flow = new Flow { Traffic = traffic, Capacity = kitchen.FindCapacity(attention) };
            flow.Sales = Math.Min(traffic, flow.Capacity);
            flow.Income = flow.Sales * meanPrice;
            flow.Tips = Math.Min(attention.Taps, flow.Sales) * meanPrice * kitchen.TipRate;
            flow.Vips = attention.Attended ? flow.Income * kitchen.Economy.VipShare : 0;
            flow.Takings = flow.Income + flow.Tips + flow.Vips + attention.Taps * kitchen.FindTapPay(flow.Income);
            return flow;
        }

        /// <summary>The coins of so long in the game, as traffic follows capacity from where it stands.</summary>
        public static double CountEarnings(this Restaurant kitchen, Attention attention, double traffic, double seconds, double vipShare)
        {
            var model = kitchen.Economy.Traffic;
            double capacity = kitchen.FindCapacity(attention), meanPrice = kitchen.FindMeanPrice(attention);
            var tipped = kitchen.TipRate > 0 ? Math.Min(attention.Taps, capacity) : 0;
            var sales = model.CountServed(traffic, capacity, seconds) * meanPrice;
            var tips = tipped > 0 ? model.CountServed(traffic, tipped, seconds) * meanPrice * kitchen.TipRate : 0;
            return sales + tips + sales * vipShare + attention.Taps * (kitchen.TapCoins * seconds + kitchen.TapShare * sales);
        }

        /// <summary>For a stretch of time away, which may follow earlier stretches of one absence.</summary>
        public static OfflinePay FindOfflinePay(this Restaurant kitchen, double seconds, double alreadySeconds = 0)
        {
            var income = kitchen.FindFlow(new Attention()).Income;
            var paidSeconds = Math.Min(seconds, Math.Max(0, kitchen.OfflineCapSeconds - alreadySeconds));
            return new OfflinePay { Paid = income * paidSeconds, Dropped = income * (seconds - paidSeconds) };
        }
    }
}
