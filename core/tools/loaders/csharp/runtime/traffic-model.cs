using System;
using Newtonsoft.Json.Linq;

namespace Idlewright.Content
{
    /// <summary>Below capacity traffic grows exponentially. From there on it eases towards factor × capacity.</summary>
    sealed class TrafficModel
    {
        readonly bool isOn;
        readonly double factor, lagSeconds, growth;

        public TrafficModel(JToken settings)
        {
            isOn = settings.Flag("traffic");
            factor = settings.Number("trafficFactor");
            lagSeconds = settings.Number("trafficSeconds");
            growth = (factor - 1) / lagSeconds;
        }

        public double Settle(double capacity) => isOn ? factor * capacity : capacity;

        double SecondsToReach(double traffic, double sales) => isOn && traffic > 0 && traffic < sales ? Math.Log(sales / traffic) / growth : 0;

        public double Advance(double traffic, double capacity, double seconds)
        {
            if (!isOn || capacity == 0) return capacity;
            var catchUpSeconds = SecondsToReach(traffic, capacity);
            if (seconds < catchUpSeconds) return traffic * Math.Exp(growth * seconds);
            var settled = Settle(capacity);
            return settled + (Math.Max(traffic, capacity) - settled) * Math.Exp((catchUpSeconds - seconds) / lagSeconds);
        }

        /// <summary>The customers served in so long, counting at most limit a second.</summary>
        public double CountServed(double traffic, double limit, double seconds)
        {
            var growing = Math.Min(seconds, SecondsToReach(traffic, limit));
            var power = growth * growing;
            // exp(x) − 1 loses its digits as x nears 0, where the series is exact enough.
            var meanGrowth = power < 1e-5 ? 1 + power / 2 + power * power / 6 : (Math.Exp(power) - 1) / power;
            return traffic * meanGrowth * growing + limit * (seconds - growing);
        }
    }
}
