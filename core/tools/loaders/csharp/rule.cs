using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace Idlewright.Content
{
    /// <summary>A formula over a few inputs. Where it has no answer it gives NaN or Infinity.</summary>
    public sealed class Rule
    {
        readonly Func<double[], double> run;

        public IReadOnlyList<string> Inputs { get; }

        internal Rule(Cells cells)
        {
            Inputs = cells.List<string>(cells["inputs"], cells.Text);
            run = Compile(cells["expression"], cells);
        }

        public double Evaluate(params double[] inputs)
        {
            if (inputs.Length != Inputs.Count) throw new ArgumentException("This rule takes " + string.Join(", ", Inputs) + ".");
            return run(inputs);
        }

        Func<double[], double> Compile(JToken node, Cells cells)
        {
            if (node.Type != JTokenType.Object)
            {
                var number = cells.Number(node);
                return inputs => number;
            }
            if (node["input"] != null)
            {
                var at = Inputs.ToList().IndexOf((string)node["input"]);
                return inputs => inputs[at];
            }
            var op = (string)node["op"];
            var args = node["args"].Select(arg => Compile(arg, cells)).ToArray();
            if (op == "if") return inputs => IsTrue(args[0](inputs)) ? args[1](inputs) : args.Length > 2 ? args[2](inputs) : double.NaN;
            return inputs => Operate(op, args.Select(arg => arg(inputs)).ToArray());
        }

        static double Operate(string op, double[] args)
        {
            var a = args.Length > 0 ? args[0] : double.NaN;
            Func<double, double> secondOr = fallback => args.Length > 1 ? args[1] : fallback;
            var b = secondOr(double.NaN);
            switch (op)
            {
                case "+": return a + b;
                case "-": return a - b;
                case "*": return a * b;
                case "/": return a / b;
                case "^": return Math.Pow(a, b);
                case "=": return IsEqual(a, b) ? 1 : 0;
                case "<>": return IsEqual(a, b) ? 0 : 1;
                case "<": return a < b && !IsEqual(a, b) ? 1 : 0;
                case "<=": return a < b || IsEqual(a, b) ? 1 : 0;
                case ">": return a > b && !IsEqual(a, b) ? 1 : 0;
                case ">=": return a > b || IsEqual(a, b) ? 1 : 0;
                case "and": return args.All(IsTrue) ? 1 : 0;
                case "or": return args.Any(IsTrue) ? 1 : 0;
                case "not": return IsTrue(a) ? 0 : 1;
                case "min": return args.Aggregate(double.PositiveInfinity, (least, each) => Math.Min(least, each));
                case "max": return args.Aggregate(double.NegativeInfinity, (most, each) => Math.Max(most, each));
                case "abs": return Math.Abs(a);
                case "sign": return Sign(a);
                case "sqrt": return Math.Sqrt(a);
                case "exp": return Math.Exp(a);
                case "ln": return Math.Log(a);
                case "log": return Log(a, secondOr(10));
                case "mod": return a - b * Math.Floor(a / b);
                case "clamp": return Math.Min(Math.Max(a, b), args[2]);
                case "round": return RoundWith(HalfUp, a, secondOr(0));
                case "roundUp": return RoundWith(Math.Ceiling, a, secondOr(0));
                case "roundDown": return RoundWith(Math.Floor, a, secondOr(0));
                case "roundSig": return b < 1 ? double.NaN : IsFinite(a) ? RoundWith(HalfUp, a, b - 1 - ExponentOf(Print(a))) : a;
                case "floor": return RoundToStep(Math.Floor, a, secondOr(1));
                case "ceiling": return RoundToStep(Math.Ceiling, a, secondOr(1));
                case "mround": return RoundToStep(steps => Sign(steps) * HalfUp(Math.Abs(steps)), a, b);
                case "bulkCost": return BulkCost(a, b, args[2], args[3]);
                case "maxAffordable": return MaxAffordable(a, b, args[2], args[3]);
                default: throw new PackException("format", "Unknown operation \"" + op + "\".");
            }
        }

        static bool IsTrue(double value) => value != 0 && !double.IsNaN(value);
        static bool IsFinite(double value) => !double.IsNaN(value) && !double.IsInfinity(value);
        static bool IsWhole(double value) => IsFinite(value) && Math.Floor(value) == value;
        static double Sign(double value) => value > 0 ? 1 : value < 0 ? -1 : value;
        static double HalfUp(double value) => Math.Floor(value) + (value - Math.Floor(value) >= 0.5 ? 1 : 0);
        static bool IsEqual(double a, double b) => a == b || (!(IsWhole(a) && IsWhole(b)) && Math.Abs(a - b) <= 1e-15 * Math.Abs(a));

        static string Print(double value) => value.ToString("E14", CultureInfo.InvariantCulture);
        static int ExponentOf(string printed) => int.Parse(printed.Split('E')[1], CultureInfo.InvariantCulture);

        /// <summary>Moves the decimal point, keeping 15 digits, so that float noise cannot tip a rounding.</summary>
        static double ShiftDecimal(double value, int places)
        {
            if (!IsFinite(value)) return double.NaN;
            var printed = Print(value);
            var shifted = printed.Split('E')[0] + "E" + (ExponentOf(printed) + places).ToString(CultureInfo.InvariantCulture);
            double parsed;
            return double.TryParse(shifted, NumberStyles.Float, CultureInfo.InvariantCulture, out parsed) ? parsed : value * double.PositiveInfinity;
        }

        static double RoundWith(Func<double, double> toWhole, double value, double digits)
        {
            if (double.IsNaN(digits)) return double.NaN;
            var places = (int)Math.Max(-400, Math.Min(400, digits));
            if (!IsFinite(value) || (places >= 0 && IsWhole(value))) return value;
            var shifted = ShiftDecimal(Math.Abs(value), places);
            return shifted >= 1e15 ? value : Sign(value) * ShiftDecimal(toWhole(shifted), -places);
        }

        static double RoundToStep(Func<double, double> toWhole, double value, double step)
        {
            if (IsWhole(value / step)) return value;
            var rounded = toWhole(ShiftDecimal(value / step, 0)) * step;
            return IsWhole(rounded) ? rounded : ShiftDecimal(rounded, 0);
        }

        static double Log(double value, double radix)
        {
            var power = Math.Log(value) / Math.Log(radix);
            return Math.Pow(radix, HalfUp(power)) == value ? HalfUp(power) : power;
        }

        static double BulkCost(double first, double growth, double owned, double count) =>
            growth == 1 ? first * count : first * Math.Pow(growth, owned) * (Math.Pow(growth, count) - 1) / (growth - 1);

        static double MaxAffordable(double first, double growth, double owned, double coins)
        {
            if (!(first > 0 && growth > 0)) return double.NaN;
            if (coins <= 0) return 0;
            var estimate = Math.Floor(growth == 1
                ? coins / first
                : Math.Log(coins * (growth - 1) / (first * Math.Pow(growth, owned)) + 1) / Math.Log(growth));
            Func<double, bool> canAfford = count => BulkCost(first, growth, owned, count) <= coins * (1 + 1e-14);
            return canAfford(estimate + 1) ? estimate + 1 : canAfford(estimate) ? estimate : estimate - 1;
        }
    }
}
