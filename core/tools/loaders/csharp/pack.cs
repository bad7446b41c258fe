using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Security.Cryptography;
using System.Text;
using System.Text.RegularExpressions;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

namespace Idlewright.Content
{
    /// <summary>A pack, a key or a release that cannot be used.</summary>
    public sealed class PackException : Exception
    {
        /// <summary>One of: format, schema, missing, changed, unknown-key, unknown-release.</summary>
        public string Code { get; }
        /// <summary>The file at fault, if any.</summary>
        public string File { get; }

        public PackException(string code, string message, string file = null) : base(file == null ? message : file + ": " + message)
        {
            Code = code;
            File = file;
        }
    }

    public sealed partial class Pack
    {
        const string manifestFile = "manifest.json";
        readonly Dictionary<string, JObject> files;
        readonly JToken overrides;
        readonly Dictionary<string, Pack> views = new Dictionary<string, Pack>();

        /// <summary>Names the content. A save records it.</summary>
        public string Release { get; }

        Pack(string release, Dictionary<string, JObject> files, JToken overrides)
        {
            Release = release;
            this.files = files;
            this.overrides = overrides;
            Build();
        }

        public static Pack LoadFolder(string folder) => Load(path => System.IO.File.ReadAllBytes(System.IO.Path.Combine(folder, path)));

        /// <summary>Reads a pack and checks its format, its schema and every hash. read gives a file's bytes from its path.</summary>
        public static Pack Load(Func<string, byte[]> read)
        {
            var bytes = PackReader.Read(read, manifestFile);
            while (true)
            {
                var manifest = PackReader.ParseManifest(bytes, manifestFile, Schema);
                try
                {
                    return new Pack((string)manifest["release"], PackReader.ReadData(read, manifest), null);
                }
                catch (PackException)
                {
                    // An export may have replaced the pack meanwhile.
                    var earlier = bytes;
                    bytes = PackReader.Read(read, manifestFile);
                    if (bytes.SequenceEqual(earlier)) throw;
                }
            }
        }

        /// <summary>The pack as one slot's overrides make it.</summary>
        public Pack InSlot(string slot)
        {
            var own = readFile("overrides")["rows"].FirstOrDefault(row => (string)row["slot"] == slot);
            if (own == overrides) return this;
            if (!views.ContainsKey(slot)) views[slot] = new Pack(Release, files, own);
            return views[slot];
        }

        /// <summary>Where a slot ID of an earlier release leads. With restarts, its restaurant is gone and the player starts afresh.</summary>
        public long MigrateSlotId(string release, long id, out bool restarts)
        {
            restarts = false;
            foreach (var step in stepsFrom(release))
            {
                restarts |= step.Restarts.Contains(id);
                id = step.Ids.FirstOrDefault(pair => pair[0] == id)?[1] ?? id;
            }
            return id;
        }

        public string MigrateKey(string release, string table, string key) => stepsFrom(release).Aggregate(
            key, (old, step) => step.Renames.FirstOrDefault(rename => rename[0] == table && rename[1] == old)?[2] ?? old);

        /// <summary>Works out the test vectors of the rules on this device, and gives the keys of those that come out otherwise.</summary>
        public IReadOnlyList<string> CheckRules() => VectorsRules.Where(vector =>
        {
            var row = vector.Table == "settings"
                ? readRows("settings").Single()
                : readRows("tables/" + vector.Table).Single(each => (string)each["key"] == vector.Row);
            var found = row.Rule(row[vector.Column]).Evaluate(vector.Inputs.ToArray());
            return !(System.Math.Abs(found - vector.Value) <= 1e-9 * System.Math.Abs(vector.Value));
        }).Select(vector => vector.Key).ToArray();

        IEnumerable<MigrationsRow> stepsFrom(string release)
        {
            var first = release == Release ? Migrations.Count : Migrations.ToList().FindLastIndex(step => step.From == release);
            if (first >= 0) return Migrations.Skip(first);
            throw new PackException("unknown-release", "This pack was not exported against release " + release + ", or any that followed it.");
        }

        // These are in lower case, so that no table's property can have their names.
        JObject readFile(string name)
        {
            if (files.ContainsKey(name)) return files[name];
            throw new PackException("missing", "The manifest does not list this file.", name);
        }

        IEnumerable<Cells> readRows(string name)
        {
            var rows = name == "settings" ? new JToken[] { readFile(name) } : readFile(name)["rows"].ToArray();
            var replaced = overrides?[name.Replace("tables/", "")] as JArray ?? new JArray();
            return rows.Select(row => new Cells(replaced.FirstOrDefault(own => (string)own["key"] == (string)row["key"]) ?? row));
        }
    }

    static class PackReader
    {
        const int FormatVersion = 1;

        public static byte[] Read(Func<string, byte[]> read, string path)
        {
            try
            {
                var bytes = read(path);
                if (bytes == null) throw new FileNotFoundException();
                return bytes;
            }
            catch (Exception error)
            {
                throw new PackException("missing", "This file cannot be read (" + error.Message + ").", path);
            }
        }

        public static JObject ParseManifest(byte[] bytes, string file, string schema)
        {
            var manifest = Parse(bytes, file);
            if (TextOf(manifest, "format") != "idlewright-pack")
                throw new PackException("format", "This is not the manifest of an Idlewright pack.", file);
            if (!JToken.DeepEquals(manifest["formatVersion"], new JValue(FormatVersion)))
                throw new PackException("format", "The pack has format " + JsonConvert.SerializeObject(manifest["formatVersion"]) + ", and this code reads format " + FormatVersion + ".", file);
            if (TextOf(manifest, "schema") != schema)
                throw new PackException("schema", "The pack has another schema than this loader. Use the loader exported with it.", file);
            var entries = manifest["files"] as JArray ?? new JArray();
            var content = entries
                .Where(entry => !Regex.IsMatch(TextOf(entry, "name"), "^(schema$|migrations$|loaders/|vectors/)"))
                .Select(entry => TextOf(entry, "sha256") + "  " + TextOf(entry, "name") + "\n");
            var staysInside = entries.All(entry => TextOf(entry, "path").Split('/').All(part => Regex.IsMatch(part, @"^[^.\\:][^\\:]*$")));
            if (!staysInside || Hash(Encoding.UTF8.GetBytes(string.Concat(content))) != TextOf(manifest, "release"))
                throw new PackException("changed", "The list of files is not as it was exported.", file);
            return manifest;
        }

        public static Dictionary<string, JObject> ReadData(Func<string, byte[]> read, JObject manifest)
        {
            var files = new Dictionary<string, JObject>();
            foreach (var entry in manifest["files"])
            {
                string name = TextOf(entry, "name"), path = TextOf(entry, "path");
                if (name == "schema" || name.StartsWith("loaders/", StringComparison.Ordinal)) continue;
                var bytes = Read(read, path);
                if (Hash(bytes) != TextOf(entry, "sha256"))
                    throw new PackException("changed", "This file was edited or cut short, or its line ends were converted.", path);
                files[name] = Parse(bytes, path);
            }
            return files;
        }

        static string TextOf(JToken entry, string field) => ((entry as JObject)?[field] as JValue)?.Value as string ?? "";

        static JObject Parse(byte[] bytes, string file)
        {
            try
            {
                // Left to itself, Json.NET turns text that looks like a date into one.
                using (var reader = new JsonTextReader(new StreamReader(new MemoryStream(bytes), Encoding.UTF8)))
                {
                    reader.DateParseHandling = DateParseHandling.None;
                    reader.MaxDepth = null;
                    return JObject.Load(reader);
                }
            }
            catch (JsonException)
            {
                throw new PackException("format", "This is not JSON. It may have been cut short.", file);
            }
        }

        static string Hash(byte[] bytes)
        {
            using (var sha256 = SHA256.Create())
                return string.Concat(sha256.ComputeHash(bytes).Select(part => part.ToString("x2")));
        }
    }
}
