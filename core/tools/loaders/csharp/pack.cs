using System;
using System.Collections.Generic;
using System.Threading.Tasks;
using Newtonsoft.Json.Linq;

namespace Idlewright.Content
{
    // A table's property may have any name that starts with a capital, and it hides a type or namespace of that name from
    // expressions. So this class does no work of its own, has private names in lower case, and reaches out by global::.
    public sealed partial class Pack
    {
        internal readonly PackFiles stored;
        readonly JToken overrides;
        readonly Dictionary<string, Pack> views = new Dictionary<string, Pack>();

        /// <summary>Names the content. A save records it.</summary>
        public string Release => stored.Release;

        /// <summary>Its side, language and variant.</summary>
        public PackInfo PackInfo => stored.Info;

        Pack(PackFiles stored, JToken overrides)
        {
            this.stored = stored;
            this.overrides = overrides;
            Build();
        }

        /// <summary>
        /// Reads a pack and checks its format, every hash, and that it has what these types promise. read gives a file's
        /// bytes from its path, and is asked for many at once.
        /// </summary>
        public static async Task<Pack> LoadAsync(Func<string, Task<byte[]>> read, PackOptions options = null) =>
            new Pack(await global::Idlewright.Content.PackFiles.Load(read, options ?? new PackOptions(), Schema, expected), null);

        public static Pack Load(Func<string, byte[]> read) => Load(read, null);

        // Every reading has ended before it is awaited, so nothing blocks.
        public static Pack Load(Func<string, byte[]> read, PackOptions options) =>
            LoadAsync(path => global::System.Threading.Tasks.Task.FromResult(read(path)), options).GetAwaiter().GetResult();

        public static Pack LoadFolder(string folder) => LoadFolder(folder, null);

        public static Pack LoadFolder(string folder, PackOptions options) =>
            Load(path => global::System.IO.File.ReadAllBytes(global::System.IO.Path.Combine(folder, path)), options);

        /// <summary>The pack as one slot's overrides make it.</summary>
        public Pack InSlot(string slot)
        {
            var own = stored.FindOverrides(slot);
            if (own == overrides) return this;
            if (!views.ContainsKey(slot)) views[slot] = new Pack(stored, own);
            return views[slot];
        }

        /// <summary>Where a slot ID of an earlier release leads. With restarts, its restaurant is gone and the player starts afresh.</summary>
        public long MigrateSlotId(string release, long id, out bool restarts) => stored.MigrateSlotId(release, id, out restarts);

        public string MigrateKey(string release, string table, string key) => stored.MigrateKey(release, table, key);

        /// <summary>Works out the test vectors of the rules on this device, and gives the keys of those that come out otherwise.</summary>
        public IReadOnlyList<string> CheckRules() => stored.CheckRules();
    }
}
