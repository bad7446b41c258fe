using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace Idlewright.Content
{
    /// <summary>Reads the fields of a pack's rows and of saves. A field that is missing counts as blank.</summary>
    static class Fields
    {
        static readonly Cells Reader = new Cells(null);

        public static bool IsBlank(this JToken cell) => cell == null || cell.Type == JTokenType.Null;
        public static bool IsNumber(this JToken cell) => (cell.Type == JTokenType.Integer || cell.Type == JTokenType.Float) && Math.Abs(cell.ToNumber()) < double.PositiveInfinity;
        public static double ToNumber(this JToken cell) => Reader.Number(cell);
        public static double[] ToNumbers(this JToken cell) => cell.IsBlank() ? new double[0] : cell.Select(ToNumber).ToArray();
        public static int[] ToIndexes(this JToken cell) => cell.Select(each => (int)each).ToArray();

        public static string Key(this JToken row) => (string)row["key"];
        public static string Text(this JToken row, string field) => (string)row[field];
        public static string[] Texts(this JToken row, string field) => row[field].IsBlank() ? new string[0] : row[field].Select(each => (string)each).ToArray();
        public static bool Flag(this JToken row, string field) => !row[field].IsBlank() && (bool)row[field];
        public static double Number(this JToken row, string field) => row[field].ToNumber();
        public static double? Optional(this JToken row, string field) => row?[field].IsBlank() ?? true ? (double?)null : row.Number(field);
        public static double[] Numbers(this JToken row, string field) => row[field].ToNumbers();
        public static Rule ReadRule(this JToken row, string field) => Reader.Rule(row[field]);

        /// <summary>A whole number is written as one, as JavaScript would.</summary>
        public static JToken Write(double number) => number % 1 == 0 && Math.Abs(number) < 1e15 ? new JValue((long)number) : new JValue(number);

        public static JObject Write(IEnumerable<KeyValuePair<string, double>> counts) =>
            new JObject(counts.Select(count => new JProperty(count.Key, Write(count.Value))));

        /// <summary>An enum's members have the names of the pack's choices.</summary>
        public static T Choice<T>(this JToken row, string field) => (T)Enum.Parse(typeof(T), row.Text(field), true);
    }
}
