using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Security.Cryptography;
using System.Text;
using System.Text.RegularExpressions;
using System.Threading.Tasks;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

namespace Idlewright.Content
{
    /// <summary>A pack, a key or a release that cannot be used.</summary>
    public sealed class PackException : Exception
    {
        /// <summary>One of: format, schema, missing, changed, unknown-key, unknown-release, variant.</summary>
        public string Code { get; }
        /// <summary>The file at fault, if any.</summary>
        public string File { get; }

        public PackException(string code, string message, string file = null) : base(file == null ? message : file + ": " + message)
        {
            Code = code;
            File = file;
        }
    }

    /// <summary>Starts no thread and stays in its caller's context, since Unity reads on its main thread and WebGL has no other.</summary>
    static class PackReader
    {
        public const string ManifestFile = "manifest.json";
        const int FormatVersion = 1;

        public static async Task<byte[]> Read(Func<string, Task<byte[]>> read, string path)
        {
            try
            {
                var bytes = await read(path);
                if (bytes == null) throw new FileNotFoundException();
                return bytes;
            }
            catch (Exception error) when (!(error is OperationCanceledException))
            {
                throw new PackException("missing", "This file cannot be read (" + error.Message + ").", path);
            }
        }

        public static JObject ParseManifest(byte[] bytes)
        {
            var manifest = Parse(bytes, ManifestFile);
            if (TextOf(manifest, "format") != "idlewright-pack")
                throw new PackException("format", "This is not the manifest of an Idlewright pack.", ManifestFile);
            if (!JToken.DeepEquals(manifest["formatVersion"], new JValue(FormatVersion)))
                throw new PackException("format", "The pack has format " + JsonConvert.SerializeObject(manifest["formatVersion"]) + ", and this code reads format " + FormatVersion + ".", ManifestFile);
            var content = string.Concat(ListOf(manifest, "files")
                .Where(entry => !Regex.IsMatch(TextOf(entry, "name"), "^(schema$|migrations$|loaders/|vectors/)"))
                .Select(entry => TextOf(entry, "sha256") + "  " + TextOf(entry, "name") + "\n"));
            // One side's pack has the release of the whole, so its own list of files has another hash.
            var release = TextOf(manifest, "release");
            var isListed = TextOf(manifest, "side") == ""
                ? Hash(Encoding.UTF8.GetBytes(content)) == release
                : Hash(Encoding.UTF8.GetBytes(release + content)) == TextOf(manifest, "listing");
            var staysInside = ListEntries(manifest).All(entry => TextOf(entry, "path").Split('/').All(part => Regex.IsMatch(part, @"^[^.\\:][^\\:]*$")));
            if (!staysInside || !isListed) throw new PackException("changed", "The list of files is not as it was exported.", ManifestFile);
            return manifest;
        }

        public static IEnumerable<JToken> ListEntries(JObject manifest) => ListOf(manifest, "files").Concat(ListOf(manifest, "extras"));

        /// <summary>Asks for every file at once, and gives them parsed, by name.</summary>
        public static async Task<Dictionary<string, JObject>> ReadEntries(Func<string, Task<byte[]>> read, JToken[] entries)
        {
            var readings = entries.Select(entry => Read(read, TextOf(entry, "path"))).ToArray();
            var files = new Dictionary<string, JObject>();
            for (var at = 0; at < entries.Length; at++)
            {
                var path = TextOf(entries[at], "path");
                var bytes = await readings[at];
                if (Hash(bytes) != TextOf(entries[at], "sha256"))
                    throw new PackException("changed", "This file was edited or cut short, or its line ends were converted.", path);
                files[TextOf(entries[at], "name")] = Parse(bytes, path);
            }
            return files;
        }

        public static IEnumerable<JToken> ListOf(JToken holder, string field) => (holder as JObject)?[field] as JArray ?? new JArray();

        public static string TextOf(JToken entry, string field) => ((entry as JObject)?[field] as JValue)?.Value as string ?? "";

        public static JObject Parse(byte[] bytes, string file)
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

        public static string Hash(byte[] bytes)
        {
            using (var sha256 = SHA256.Create())
                return string.Concat(sha256.ComputeHash(bytes).Select(part => part.ToString("x2")));
        }
    }
}
