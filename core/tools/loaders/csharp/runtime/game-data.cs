using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using Newtonsoft.Json.Linq;

namespace Idlewright.Content
{
    /// <summary>Where a restaurant stands in the campaign or in an event.</summary>
    public sealed class SlotInfo
    {
        public string Key { get; }
        public long Id { get; }
        public string City { get; }
        public string Template { get; }
        /// <summary>Null if it has none.</summary>
        public string Layout { get; }
        public bool Endless { get; }
        internal readonly double CityIndex;

        internal SlotInfo(JToken row, GameData data)
        {
            Key = row.Key();
            Id = (long)row["id"];
            City = row.Text("city");
            Template = row.Text("template");
            Layout = row.Text("layout");
            Endless = row.Flag("endless");
            CityIndex = data.Row("tables/cities", City).Number("index");
        }
    }

    /// <summary>What all games of one pack share. It never changes, so they may be on different threads.</summary>
    sealed class GameData
    {
        static readonly ConditionalWeakTable<PackFiles, GameData> Known = new ConditionalWeakTable<PackFiles, GameData>();

        readonly Dictionary<string, Dictionary<string, JToken>> indexes = new Dictionary<string, Dictionary<string, JToken>>();
        public readonly PackFiles Files;
        public readonly JToken Settings;
        public readonly Dictionary<string, SlotInfo> Slots;
        /// <summary>The slots that are in no event, in play order.</summary>
        public readonly SlotInfo[] Campaign;
        public readonly EventRules[] Events;
        public readonly WalletRules Wallet;

        public static GameData Of(Pack pack) => Known.GetValue(pack.stored, files => new GameData(files));

        GameData(PackFiles files)
        {
            Files = files;
            Settings = files.Find("settings") ?? new JObject();
            // A table of a designer's own may share a name with a system's, so the files under economy/ say which are on.
            var slots = Rows("economy/slots").Length == 0 ? new SlotInfo[0] : Rows("tables/slots").Select(row => new SlotInfo(row, this)).ToArray();
            Slots = slots.ToDictionary(slot => slot.Key);
            Wallet = new WalletRules(this);
            Events = Rows("economy/events").Select(row => new EventRules(row, this)).ToArray();
            var taken = new HashSet<SlotInfo>(Events.SelectMany(each => each.Slots));
            Campaign = slots.Where(slot => !taken.Contains(slot)).ToArray();
        }

        /// <summary>A file that the pack lacks has none.</summary>
        public JToken[] Rows(string file) => Files.FindRows(file) ?? new JToken[0];

        /// <summary>Null if there is no such row.</summary>
        public JToken Find(string file, string key)
        {
            Dictionary<string, JToken> index;
            lock (indexes)
                if (!indexes.TryGetValue(file, out index)) indexes[file] = index = Rows(file).ToDictionary(Fields.Key);
            JToken row;
            return key != null && index.TryGetValue(key, out row) ? row : null;
        }

        public JToken Row(string file, string key)
        {
            var row = Find(file, key);
            if (row == null) throw new PackException("unknown-key", file + " has no row \"" + key + "\".");
            return row;
        }

        /// <summary>Of the campaign.</summary>
        public SlotInfo SlotById(long id)
        {
            var slot = Array.Find(Campaign, each => each.Id == id);
            if (slot != null) return slot;
            var isInEvent = Slots.Values.Any(each => each.Id == id);
            throw new PackException("unknown-key", isInEvent ? "The slot with the ID " + id + " is in an event." : "No slot has the ID " + id + ".");
        }
    }

    sealed class Gate
    {
        readonly double? slotId, playerLevel;

        public Gate(JToken row)
        {
            slotId = row.Optional("slotId");
            playerLevel = row.Optional("playerLevel");
        }

        /// <summary>Null stands for no gate.</summary>
        public static Gate Read(JToken row, GameData data) => row["gate"].IsBlank() ? null : new Gate(data.Row("tables/gates", row.Text("gate")));

        public bool IsOpen(double reachedId, double level) => slotId != null ? reachedId >= slotId : level >= playerLevel;
    }
}
