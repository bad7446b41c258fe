using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace Idlewright.Content
{
    /// <summary>An occurrence of an event, which the player is in. It follows their play, and stays as it was once it is over.</summary>
    public sealed class Occurrence
    {
        internal readonly EventRules Rules;
        internal readonly Entrant Entrant;
        readonly Game campaign;
        readonly RewardRule[] prizes;
        readonly List<string> rungs;
        Place place;
        internal bool IsOver;

        /// <summary>Of the event.</summary>
        public string Key => Rules.Key;
        public double StartSeconds { get; }
        public double EndSeconds => StartSeconds + Rules.DurationSeconds;
        /// <summary>Plays its restaurants. It has coins of its own, and the campaign's wallet, items and save.</summary>
        public Game Game { get; internal set; }
        public int SlotsCompleted { get; private set; }
        public int Stars { get; private set; }
        /// <summary>The keys of those that have been reached and paid, in that order.</summary>
        public IReadOnlyList<string> Rungs => rungs;

        internal Occurrence(Game campaign, EventRules rules, double startSeconds, JToken play)
        {
            this.campaign = campaign;
            Rules = rules;
            StartSeconds = startSeconds;
            Entrant = new Entrant(play["entrant"]);
            Stars = (int)(play.Optional("stars") ?? 0);
            rungs = new List<string>(play.Texts("rungs"));
            // In an event, a reward pays only if it names a rung, a slot or a city.
            prizes = campaign.Data.Wallet.Rewards.Rows.Where(each => (each.Rung ?? each.Slot ?? each.City) != null && Entrant.Passes(each.Gate)).ToArray();
        }

        internal JObject Save()
        {
            var play = Game.SaveSlot();
            play["entrant"] = Entrant.State.DeepClone();
            play["stars"] = Stars;
            play["rungs"] = new JArray(rungs);
            return play;
        }

        internal void Stand(SlotInfo slot, bool isComplete)
        {
            place = new Place { Slot = slot.Key, City = slot.City, CityIndex = slot.CityIndex, PlayerLevel = Entrant.PlayerLevel };
            SlotsCompleted = Array.IndexOf(Rules.Slots, slot) + (isComplete ? 1 : 0);
        }

        internal void Trigger(string trigger, double times, string rung = null)
        {
            if (IsOver || times == 0) return;
            if (trigger == "star") Stars += (int)times;
            foreach (var prize in prizes)
                if (prize.Trigger == trigger && (prize.Rung ?? rung) == rung && (prize.Slot ?? place.Slot) == place.Slot && (prize.City ?? place.City) == place.City)
                    campaign.Pay(prize, times, place);
        }

        /// <summary>Pays each rung that has been reached and has not yet paid, in row order.</summary>
        internal void ClaimRungs()
        {
            foreach (var rung in Rules.Rungs)
            {
                if (IsOver || rungs.Contains(rung.Key) || !rung.IsReached(SlotsCompleted, Stars)) continue;
                rungs.Add(rung.Key);
                Trigger("rung", 1, rung.Key);
            }
        }
    }
}
