using System;
using System.Globalization;
using System.Linq;

namespace Idlewright.Content
{
    /// <summary>A number as its first 15 decimal digits, so that float noise cannot tip a rounding.</summary>
    static class Decimals
    {
        /// <summary>The powers of ten that a double holds exactly.</summary>
        static readonly double[] Tens = Enumerable.Range(0, 23).Select(power => double.Parse("1E" + power, CultureInfo.InvariantCulture)).ToArray();

        public static int ExponentOf(double value)
        {
            int exponent;
            Split(Math.Abs(value), out exponent);
            return exponent;
        }

        /// <summary>Moves the decimal point. Only sizes below 1e-8 or from 1e15 go by way of text, which allocates.</summary>
        public static double Shift(double value, int places)
        {
            if (double.IsNaN(value) || double.IsInfinity(value)) return double.NaN;
            int exponent;
            var digits = Math.Sign(value) * Split(Math.Abs(value), out exponent);
            var power = exponent - 14 + places;
            if (Math.Abs(power) < Tens.Length) return power < 0 ? digits / Tens[-power] : digits * Tens[power];
            double parsed;
            var text = string.Format(CultureInfo.InvariantCulture, "{0}E{1}", (long)digits, power);
            return double.TryParse(text, NumberStyles.Float, CultureInfo.InvariantCulture, out parsed) ? parsed : value * double.PositiveInfinity;
        }

        /// <summary>Gives the digits as a whole number, and the power of ten at which the first stands.</summary>
        static double Split(double size, out int exponent)
        {
            exponent = 0;
            if (size == 0) return 0;
            for (var power = 0; size < 1e15 && power < Tens.Length; power++)
            {
                var digits = RoundProduct(size, Tens[power]);
                if (size * Tens[power] < 1e14) continue;
                exponent = digits < 1e15 ? 14 - power : 15 - power;
                return digits < 1e15 ? digits : 1e14;
            }
            var parts = size.ToString("E14", CultureInfo.InvariantCulture).Split('E');
            exponent = int.Parse(parts[1], CultureInfo.InvariantCulture);
            return double.Parse(parts[0].Replace(".", ""), CultureInfo.InvariantCulture);
        }

        /// <summary>The exact product, to the nearest whole number. Each factor is cut in halves whose products lose nothing.</summary>
        static double RoundProduct(double a, double b)
        {
            double product = a * b, whole = Math.Floor(product);
            double highA = HighHalf(a), lowA = a - highA, highB = HighHalf(b), lowB = b - highB;
            var lost = highA * highB - product + highA * lowB + lowA * highB + lowA * lowB;
            return product - whole - 0.5 >= -lost ? whole + 1 : whole;
        }

        static double HighHalf(double value)
        {
            var spread = value * 134217729;
            return spread - (spread - value);
        }
    }
}
