using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace Idlewright.Content
{
    public abstract class Record
    {
        internal readonly Pack pack;

        internal Record(Pack pack, Cells cells)
        {
            this.pack = pack;
        }
    }

    public abstract class Row : Record
    {
        public string Key { get; }
        public IReadOnlyList<string> FormerKeys { get; }

        internal Row(Pack pack, Cells cells) : base(pack, cells)
        {
            Key = cells.Text(cells["key"]);
            FormerKeys = cells.List<string>(cells["formerKeys"], cells.Text) ?? new string[0];
        }
    }

    public sealed class Table<T> : IReadOnlyList<T> where T : Row
    {
        readonly string name;
        readonly T[] rows;
        readonly Dictionary<string, T> byKey;

        internal Table(string name, IEnumerable<T> rows)
        {
            this.name = name;
            this.rows = rows.ToArray();
            byKey = this.rows.ToDictionary(row => row.Key, StringComparer.Ordinal);
        }

        public int Count => rows.Length;
        public T this[int index] => rows[index];

        /// <summary>Throws if there is no such row.</summary>
        public T this[string key]
        {
            get
            {
                var row = Find(key);
                if (row == null) throw new PackException("unknown-key", name + " has no row \"" + key + "\".");
                return row;
            }
        }

        /// <summary>Null if there is no such row.</summary>
        public T Find(string key)
        {
            T row;
            return key != null && byKey.TryGetValue(key, out row) ? row : null;
        }

        internal IReadOnlyList<T> GetAll(IEnumerable<string> keys) => keys.Select(key => this[key]).ToArray();
        public IEnumerator<T> GetEnumerator() => ((IEnumerable<T>)rows).GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => rows.GetEnumerator();
    }

    /// <summary>One row's JSON, and the ways to read its cells.</summary>
    internal sealed class Cells
    {
        readonly JToken row;

        public Cells(JToken row)
        {
            this.row = row;
        }

        public JToken this[string column] => row[column];

        // A whole number past 2^63 arrives as a BigInteger, whose cast to double cuts digits off instead of rounding.
        public double Number(JToken cell) => cell.Type == JTokenType.Integer
            ? double.Parse(Convert.ToString(((JValue)cell).Value, CultureInfo.InvariantCulture), CultureInfo.InvariantCulture)
            : (double)cell;

        public long Integer(JToken cell) => (long)cell;
        public bool Boolean(JToken cell) => (bool)cell;
        public string Text(JToken cell) => (string)cell;
        public JToken Json(JToken cell) => cell;
        public Rule Rule(JToken cell) => IsBlank(cell) ? null : new Rule(new Cells(cell));
        public T? Optional<T>(JToken cell, Func<JToken, T> read) where T : struct => IsBlank(cell) ? (T?)null : read(cell);
        public IReadOnlyList<T> List<T>(JToken cell, Func<JToken, T> read) => IsBlank(cell) ? null : cell.Select(read).ToArray();

        public IReadOnlyList<IReadOnlyList<T>> Lists<T>(JToken cell, Func<JToken, T> read) =>
            List<IReadOnlyList<T>>(cell, inner => List<T>(inner, read));

        static bool IsBlank(JToken cell) => cell == null || cell.Type == JTokenType.Null;
    }
}
