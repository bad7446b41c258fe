using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;
using Newtonsoft.Json.Linq;

namespace Idlewright.Content
{
    /// <summary>Every one may be left out.</summary>
    public sealed class PackOptions
    {
        /// <summary>A tag such as zh-Hant-TW. A text falls back to zh-Hant, to zh, and then to the table's own.</summary>
        public string Language { get; set; }
        /// <summary>The key of one of the pack's variants.</summary>
        public string Variant { get; set; }
        /// <summary>In place of Variant: the text of a variant's patch, as a remote-config service gives it.</summary>
        public string Patch { get; set; }
    }

    public sealed class PackInfo
    {
        /// <summary>client or server, or null for a whole pack.</summary>
        public string Side { get; internal set; }
        /// <summary>The closest that the pack has to the language asked for, or null.</summary>
        public string Language { get; internal set; }
        public IReadOnlyList<string> Languages { get; internal set; }
        /// <summary>Null for the base.</summary>
        public string Variant { get; internal set; }
        public IReadOnlyList<string> Variants { get; internal set; }
    }

    /// <summary>A verified pack as plain JSON, with its variant and language applied. It knows no generated type.</summary>
    sealed class PackFiles
    {
        readonly Dictionary<string, JObject> files;

        public string Release { get; }
        public PackInfo Info { get; }

        PackFiles(string release, PackInfo info, Dictionary<string, JObject> files)
        {
            Release = release;
            Info = info;
            this.files = files;
        }

        public static async Task<PackFiles> Load(Func<string, Task<byte[]>> read, PackOptions options, string schema, string[] expected)
        {
            var bytes = await PackReader.Read(read, PackReader.ManifestFile);
            while (true)
            {
                var manifest = PackReader.ParseManifest(bytes);
                PackException failure;
                try
                {
                    return await Open(read, manifest, options, PackReader.TextOf(manifest, "schema") == schema, expected);
                }
                catch (PackException error) when (error.Code == "missing" || error.Code == "changed")
                {
                    failure = error;
                }
                // An export may have replaced the pack meanwhile.
                var earlier = bytes;
                bytes = await PackReader.Read(read, PackReader.ManifestFile);
                if (bytes.SequenceEqual(earlier)) throw failure;
            }
        }

        static async Task<PackFiles> Open(Func<string, Task<byte[]>> read, JObject manifest, PackOptions options, bool isKnown, string[] expected)
        {
            var extras = PackReader.ListOf(manifest, "extras").Select(entry => PackReader.TextOf(entry, "name")).ToArray();
            Func<string, string[]> listUnder = prefix =>
                extras.Where(name => name.StartsWith(prefix, StringComparison.Ordinal)).Select(name => name.Substring(prefix.Length)).ToArray();
            var info = new PackInfo { Side = (string)manifest["side"], Languages = listUnder(PackLanguages.Prefix), Variants = listUnder(PackVariants.Prefix) };
            var fallbacks = PackLanguages.ListFallbacks(options.Language ?? "", info.Languages);
            var patchFile = PackVariants.Pick(options, info.Variants);
            Func<string, bool> isWanted = name => extras.Contains(name)
                ? name == patchFile || fallbacks.Any(tag => name == PackLanguages.Prefix + tag)
                : name == "schema" ? !isKnown : !name.StartsWith("loaders/", StringComparison.Ordinal);
            var entries = PackReader.ListEntries(manifest).Where(entry => isWanted(PackReader.TextOf(entry, "name"))).ToArray();
            var files = await PackReader.ReadEntries(read, entries);

            var stored = new PackFiles((string)manifest["release"], info, files);
            var patch = patchFile != null ? files[patchFile] : PackVariants.Parse(options.Patch);
            if (patch != null) info.Variant = PackVariants.Apply(stored, patch);
            // A patch that comes as text has no hash to vouch for it.
            if (!isKnown || (patch != null && patchFile == null)) PackFit.Require(stored, expected, isKnown ? "variant" : "schema");
            PackLanguages.Apply(stored, fallbacks);
            info.Language = fallbacks.FirstOrDefault();
            return stored;
        }

        /// <summary>Null if the pack has no such file.</summary>
        public JObject Find(string name) => files.ContainsKey(name) ? files[name] : null;

        /// <summary>The settings are one row. Null if the pack has no such file.</summary>
        public JToken[] FindRows(string name) => Find(name) == null ? null
            : name == "settings" ? new JToken[] { Find(name) } : PackReader.ListOf(Find(name), "rows").ToArray();

        JToken[] RequireRows(string name)
        {
            var rows = FindRows(name);
            if (rows == null) throw new PackException("missing", "The manifest does not list this file.", name);
            return rows;
        }

        /// <summary>Every slot's own copies of a file's rows.</summary>
        public IEnumerable<JToken> ListCopies(string name) => (FindRows("overrides") ?? new JToken[0]).SelectMany(slot => CopiesIn(slot, name));

        static IEnumerable<JToken> CopiesIn(JToken overrides, string name) => PackReader.ListOf(overrides, name.Replace("tables/", ""));

        public JToken FindOverrides(string slot) => RequireRows("overrides").FirstOrDefault(row => (string)row["slot"] == slot);

        /// <summary>A file's rows, as one slot's overrides make them. Those may be null.</summary>
        public IEnumerable<Cells> Rows(string name, JToken overrides)
        {
            var copies = CopiesIn(overrides, name).ToArray();
            return RequireRows(name).Select(row => new Cells(copies.FirstOrDefault(own => (string)own["key"] == (string)row["key"]) ?? row));
        }

        public long MigrateSlotId(string release, long id, out bool restarts)
        {
            restarts = false;
            foreach (var step in StepsFrom(release))
            {
                restarts |= step["restarts"].Any(each => (long)each == id);
                id = (long?)step["ids"].FirstOrDefault(pair => (long)pair[0] == id)?[1] ?? id;
            }
            return id;
        }

        public string MigrateKey(string release, string table, string key) => StepsFrom(release).Aggregate(key, (old, step) =>
            (string)step["renames"].FirstOrDefault(rename => (string)rename[0] == table && (string)rename[1] == old)?[2] ?? old);

        IEnumerable<JToken> StepsFrom(string release)
        {
            var steps = RequireRows("migrations");
            var first = release == Release ? steps.Length : Array.FindLastIndex(steps, step => (string)step["from"] == release);
            if (first >= 0) return steps.Skip(first);
            throw new PackException("unknown-release", "This pack was not exported against release " + release + ", or any that followed it.");
        }

        public IReadOnlyList<string> CheckRules()
        {
            if (Info.Variant != null) throw new PackException("variant", "The test vectors are the base's. Load the pack with no variant to check them.");
            return Rows("vectors/rules", null).Where(vector =>
            {
                var table = (string)vector["table"];
                var row = table == "settings"
                    ? Rows(table, null).Single()
                    : Rows("tables/" + table, null).Single(each => (string)each["key"] == (string)vector["row"]);
                var found = row.Rule(row[(string)vector["column"]]).Evaluate(vector["inputs"].Select(vector.Number).ToArray());
                var value = vector.Number(vector["value"]);
                return !(Math.Abs(found - value) <= 1e-9 * Math.Abs(value));
            }).Select(vector => (string)vector["key"]).ToArray();
        }
    }
}
