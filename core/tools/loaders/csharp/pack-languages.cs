using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace Idlewright.Content
{
    static class PackLanguages
    {
        public const string Prefix = "languages/";

        /// <summary>Those of the known tags that can stand in for the wanted one, closest first: zh-Hant-TW, zh-Hant, zh.</summary>
        public static string[] ListFallbacks(string wanted, IEnumerable<string> known)
        {
            Func<string, string> fold = tag => tag.ToLowerInvariant().Replace('_', '-') + "-";
            return known.Where(tag => fold(wanted).StartsWith(fold(tag), StringComparison.Ordinal)).OrderByDescending(tag => tag.Length).ToArray();
        }

        /// <summary>Writes each text into its row. What none of the languages has stays as it was written.</summary>
        public static void Apply(PackFiles stored, string[] fallbacks)
        {
            var texts = new Dictionary<string, string>();
            foreach (var language in fallbacks.Select(tag => stored.Find(Prefix + tag)).TakeWhile(file => !(bool)file["isSource"]))
                foreach (var text in (JObject)language["texts"])
                    if (!texts.ContainsKey(text.Key)) texts[text.Key] = (string)text.Value;

            foreach (var table in texts.GroupBy(text => text.Key.Split('.')[0]))
            {
                var file = table.Key == "settings" ? table.Key : "tables/" + table.Key;
                var own = stored.FindRows(file) ?? new JToken[0];
                var byKey = own.Concat(stored.ListCopies(file)).ToLookup(row => (string)row["key"] ?? "");
                foreach (var text in table)
                {
                    var parts = text.Key.Split('.');
                    var column = parts[parts.Length - 1];
                    var rows = byKey[parts.Length > 2 ? parts[1] : ""];
                    var source = rows.FirstOrDefault()?[column];
                    if (source == null || source.Type != JTokenType.String) continue;
                    // A slot's copy of a row keeps a text that the slot has changed.
                    foreach (var row in rows.Where(each => JToken.DeepEquals(each[column], source)).ToArray()) row[column] = text.Value;
                }
            }
        }
    }
}
