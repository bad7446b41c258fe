using System.Collections.Generic;
using System.Linq;
using System.Text;
using Newtonsoft.Json.Linq;

namespace Idlewright.Content
{
    static class PackVariants
    {
        public const string Prefix = "variants/";
        const int FormatVersion = 1;

        static PackException Refuse(string message) => new PackException("variant", message);

        /// <summary>The name of the file to read, if any.</summary>
        public static string Pick(PackOptions options, IReadOnlyList<string> known)
        {
            if (string.IsNullOrEmpty(options.Variant)) return null;
            if (!string.IsNullOrEmpty(options.Patch)) throw Refuse("Give a variant or a patch, not both.");
            if (known.Contains(options.Variant)) return Prefix + options.Variant;
            throw Refuse("This pack has no variant \"" + options.Variant + "\".");
        }

        public static JObject Parse(string text)
        {
            try
            {
                return string.IsNullOrEmpty(text) ? null : PackReader.Parse(Encoding.UTF8.GetBytes(text), null);
            }
            catch (PackException)
            {
                throw Refuse("The patch is not JSON. It may have been cut short.");
            }
        }

        /// <summary>Gives the variant's key.</summary>
        public static string Apply(PackFiles stored, JObject patch)
        {
            string variant = PackReader.TextOf(patch, "variant"), release = PackReader.TextOf(patch, "release");
            if (PackReader.TextOf(patch, "format") != "idlewright-variant") throw Refuse("This is not the patch of an Idlewright variant.");
            if (!JToken.DeepEquals(patch["formatVersion"], new JValue(FormatVersion)))
                throw Refuse("The patch has format " + patch["formatVersion"] + ", and this code reads format " + FormatVersion + ".");
            if (variant == "" || !(patch["changes"] is JArray)) throw Refuse("The patch is not whole.");
            if (release != stored.Release)
                throw Refuse("The patch of \"" + variant + "\" is for release " + release + ", and the pack is release " + stored.Release + ".");
            if (PackReader.TextOf(patch, "side") != (stored.Info.Side ?? "")) throw Refuse("The patch of \"" + variant + "\" is for another side's pack.");
            foreach (var changes in patch["changes"].GroupBy(change => PackReader.TextOf(change, "file"))) ChangeFile(stored, changes.Key, changes);
            return variant;
        }

        static void ChangeFile(PackFiles stored, string name, IEnumerable<JToken> changes)
        {
            var file = stored.Find(name);
            if (file == null || (name != "settings" && !(file["rows"] is JArray))) throw Refuse("The patch changes " + name + ", which this pack lacks.");
            if (name == "settings")
            {
                foreach (var change in changes) SetFields(file, change, name);
                return;
            }
            var rows = file["rows"].ToList();
            var byKey = rows.ToDictionary(KeyOf);
            foreach (var change in changes)
            {
                if (change["keys"] is JArray)
                {
                    rows = change["keys"].Select(each => each.ToString()).Distinct().Select(each => FindRow(byKey, each, name)).ToList();
                    byKey = rows.ToDictionary(KeyOf);
                    continue;
                }
                var key = PackReader.TextOf(change, "key");
                if (!byKey.ContainsKey(key)) rows.Add(byKey[key] = new JObject());
                SetFields(byKey[key], change, name + ", " + key);
                FindRow(byKey, key, name);
            }
            // A row that still has a parent would be copied.
            ((JArray)file["rows"]).Clear();
            file["rows"] = new JArray(rows);
        }

        /// <summary>The rows of overrides go by their slots.</summary>
        static string KeyOf(JToken row) => (row["key"] ?? row["slot"])?.ToString();

        static JToken FindRow(Dictionary<string, JToken> byKey, string key, string file)
        {
            if (byKey.ContainsKey(key) && KeyOf(byKey[key]) == key) return byKey[key];
            throw Refuse("The patch names \"" + key + "\", and " + file + " has no such row.");
        }

        static void SetFields(JToken row, JToken change, string place)
        {
            var fields = change["set"] as JObject;
            if (fields == null) throw Refuse("The change to " + place + " sets nothing.");
            foreach (var field in fields) row[field.Key] = field.Value;
        }
    }
}
