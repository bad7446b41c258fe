using System;
using System.Collections.Generic;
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
            return inputs => Operate(op, args, inputs);
        }

        /// <summary>Games ask rules in every frame, so nothing from here on makes a list or a closure.</summary>
        static double Operate(string op, Func<double[], double>[] args, double[] inputs)
        {
            if (op == "and" || op == "or" || op == "min" || op == "max")
            {
                var all = op == "and" ? 1 : op == "or" ? 0 : op == "min" ? double.PositiveInfinity : double.NegativeInfinity;
                foreach (var arg in args)
                {
                    var each = op == "min" || op == "max" ? arg(inputs) : IsTrue(arg(inputs)) ? 1 : 0;
                    all = op == "and" || op == "min" ? Math.Min(all, each) : Math.Max(all, each);
                }
                return all;
            }
            var hasSecond = args.Length > 1;
            double a = args.Length > 0 ? args[0](inputs) : double.NaN, b = hasSecond ? args[1](inputs) : double.NaN;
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
                case "not": return IsTrue(a) ? 0 : 1;
                case "abs": return Math.Abs(a);
                case "sign": return Sign(a);
                case "sqrt": return Math.Sqrt(a);
                case "exp": return Math.Exp(a);
                case "ln": return Math.Log(a);
                case "log": return Log(a, hasSecond ? b : 10);
                case "mod": return a - b * Math.Floor(a / b);
                case "clamp": return Math.Min(Math.Max(a, b), args[2](inputs));
                case "round": return RoundWith(HalfAway, a, hasSecond ? b : 0);
                case "roundUp": return RoundWith(Up, a, hasSecond ? b : 0);
                case "roundDown": return RoundWith(Down, a, hasSecond ? b : 0);
                case "roundSig": return b < 1 ? double.NaN : IsFinite(a) ? RoundWith(HalfAway, a, b - 1 - Decimals.ExponentOf(a)) : a;
                case "floor": return RoundToStep(Down, a, hasSecond ? b : 1);
                case "ceiling": return RoundToStep(Up, a, hasSecond ? b : 1);
                case "mround": return RoundToStep(HalfAway, a, b);
                case "bulkCost": return BulkCost(a, b, args[2](inputs), args[3](inputs));
                case "maxAffordable": return MaxAffordable(a, b, args[2](inputs), args[3](inputs));
                default: throw new PackException("format", "Unknown operation \"" + op + "\".");
            }
        }

        static readonly Func<double, double> Up = Math.Ceiling, Down = Math.Floor, HalfAway = value => Sign(value) * HalfUp(Math.Abs(value));

        static bool IsTrue(double value) => value != 0 && !double.IsNaN(value);
        static bool IsFinite(double value) => !double.IsNaN(value) && !double.IsInfinity(value);
        static bool IsWhole(double value) => IsFinite(value) && Math.Floor(value) == value;
        static double Sign(double value) => value > 0 ? 1 : value < 0 ? -1 : value;
        static double HalfUp(double value) => Math.Floor(value) + (value - Math.Floor(value) >= 0.5 ? 1 : 0);
        static bool IsEqual(double a, double b) => a == b || (!(IsWhole(a) && IsWhole(b)) && Math.Abs(a - b) <= 1e-15 * Math.Abs(a));

        static double RoundWith(Func<double, double> toWhole, double value, double digits)
        {
            if (double.IsNaN(digits)) return double.NaN;
            var places = (int)Math.Max(-400, Math.Min(400, digits));
            if (!IsFinite(value) || (places >= 0 && IsWhole(value))) return value;
            var shifted = Decimals.Shift(Math.Abs(value), places);
            return shifted >= 1e15 ? value : Sign(value) * Decimals.Shift(toWhole(shifted), -places);
        }

        static double RoundToStep(Func<double, double> toWhole, double value, double step)
        {
            if (IsWhole(value / step)) return value;
            var rounded = toWhole(Decimals.Shift(value / step, 0)) * step;
            return IsWhole(rounded) ? rounded : Decimals.Shift(rounded, 0);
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
            var most = coins * (1 + 1e-14);
            return BulkCost(first, growth, owned, estimate + 1) <= most ? estimate + 1 : BulkCost(first, growth, owned, estimate) <= most ? estimate : estimate - 1;
        }
    }
}
