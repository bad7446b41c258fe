using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;
using Newtonsoft.Json.Linq;

namespace Idlewright.Content
{
    /// <summary>Holds a pack's values against what this loader was made for. Whatever else the pack has is no concern of it.</summary>
    static class PackFit
    {
        public static void Require(PackFiles stored, string[] expected, string code)
        {
            var reasons = new List<string>();
            string first = null;
            foreach (var shape in expected.Select(text => PackReader.Parse(System.Text.Encoding.UTF8.GetBytes(text), null)))
            {
                var file = (string)shape["name"];
                var rows = stored.FindRows(file)?.Concat(stored.ListCopies(file)).ToArray();
                if (rows == null) reasons.Add(file + " is gone");
                else
                    foreach (var field in shape["fields"])
                    {
                        var reason = JudgeColumn(stored, file, field, rows);
                        if (reason != null) reasons.Add(file + "." + (string)field["name"] + " " + reason);
                    }
                if (first == null && reasons.Count > 0) first = file;
            }
            if (first != null) throw new PackException(code, "This loader cannot read the pack: " + string.Join("; ", reasons) + ".", first);
        }

        static string JudgeColumn(PackFiles stored, string file, JToken field, JToken[] rows)
        {
            string name = (string)field["name"], target = (string)field["target"];
            // Two tables may have the same keys, so only the schema shows that a reference has moved.
            var moved = target == null ? "" : ReadTarget(stored.Find("schema"), file, name);
            if (moved != "" && moved != target) return "refers to " + moved + ", and no longer to " + target;
            var keys = target == null ? null : new HashSet<string>((stored.FindRows(target) ?? new JToken[0]).Select(row => (string)row["key"]));
            foreach (var row in rows)
            {
                var value = row[name];
                if (value == null) return "is gone";
                var reason = value.Type == JTokenType.Null
                    ? (field["isNullable"] == null ? "is blank" : null)
                    : JudgeValue(field, value, (int?)field["depth"] ?? 0, keys);
                if (reason != null) return row["key"] == null ? reason : reason + " in row \"" + (string)row["key"] + "\"";
            }
            return null;
        }

        static string ReadTarget(JObject schema, string file, string column)
        {
            var whole = schema?["properties"]?[file];
            var row = file == "settings" ? whole : whole?["properties"]?["rows"]?["items"];
            if (row?["$ref"] != null) row = schema["definitions"][((string)row["$ref"]).Replace("#/definitions/", "")];
            return Regex.Match(PackReader.TextOf(row?["properties"]?[column], "description"), @"Holds keys of (\S+)\.$").Groups[1].Value;
        }

        static string JudgeValue(JToken field, JToken value, int depth, HashSet<string> keys)
        {
            var type = (string)field["type"];
            if (type == "json") return null;
            if (depth > 0)
                return value is JArray ? value.Select(item => JudgeValue(field, item, depth - 1, keys)).FirstOrDefault(reason => reason != null) : "is not a list";
            var isNumber = value.Type == JTokenType.Integer || value.Type == JTokenType.Float;
            if (type == "number") return isNumber ? null : "is not a number";
            if (type == "integer") return isNumber && (double)value % 1 == 0 && Math.Abs((double)value) < 9e18 ? null : "is not a whole number";
            if (type == "boolean") return value.Type == JTokenType.Boolean ? null : "is not true or false";
            if (type == "rule") return JToken.DeepEquals((value as JObject)?["inputs"], field["inputs"]) ? null : "is not the same kind of rule";
            if (value.Type != JTokenType.String) return "is not text";
            var text = (string)value;
            if (field["choices"] != null && !field["choices"].Any(choice => (string)choice == text)) return "has the new choice \"" + text + "\"";
            return keys != null && !keys.Contains(text) ? "is not a key of " + (string)field["target"] : null;
        }
    }
}
