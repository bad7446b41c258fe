using System.Linq;
using Newtonsoft.Json.Linq;

namespace Idlewright.Content
{
    /// <summary>Which occurrences a player has met, and those that they are in.</summary>
    sealed class EventBook
    {
        readonly Game campaign;
        readonly EventRules[] events;
        /// <summary>By event: the start of the last occurrence that the player met, or -1, and the one that they are in.</summary>
        readonly double[] starts;
        readonly Occurrence[] entered;

        /// <summary>In row order. It is replaced only when one starts or ends.</summary>
        public Occurrence[] Running { get; private set; } = new Occurrence[0];

        public EventBook(Game campaign)
        {
            this.campaign = campaign;
            events = campaign.Data.Events;
            starts = events.Select(each => -1.0).ToArray();
            entered = new Occurrence[events.Length];
        }

        public void Restore(JToken states)
        {
            for (var at = 0; at < events.Length; at++)
            {
                var state = states?[events[at].Key];
                if (state == null) continue;
                starts[at] = state.Number("startSeconds");
                if (state["play"].IsBlank()) continue;
                entered[at] = new Occurrence(campaign, events[at], starts[at], state["play"]);
                campaign.OpenEvent(entered[at], state["play"]);
            }
            ListRunning();
        }

        public JObject Save()
        {
            var states = new JObject();
            for (var at = 0; at < events.Length; at++)
                if (starts[at] >= 0) states[events[at].Key] = new JObject { ["startSeconds"] = Fields.Write(starts[at]), ["play"] = entered[at]?.Save() };
            return states;
        }

        /// <summary>Ends the occurrences whose time is up, and enters those that have started.</summary>
        public void Update(double clockSeconds)
        {
            var hasChanged = false;
            // All are met before any pays, so that one event's prize is no part of what a player brings to another.
            for (var at = 0; at < events.Length; at++) hasChanged |= Meet(at, clockSeconds);
            if (hasChanged) ListRunning();
            foreach (var occurrence in Running)
                if (occurrence.Game == null) campaign.OpenEvent(occurrence, null);
            // A new release may have a rung that the player has passed already.
            foreach (var occurrence in Running) occurrence.ClaimRungs();
        }

        /// <summary>A day, an advert or a payment counts in each event that still has a slot to play.</summary>
        public void Trigger(string trigger, double times)
        {
            foreach (var occurrence in Running)
                if (occurrence.SlotsCompleted < occurrence.Rules.Slots.Length) occurrence.Trigger(trigger, times);
        }

        void ListRunning() => Running = entered.Where(each => each != null).ToArray();

        /// <summary>Tells whether one started or ended. A clock that is put back brings no old one round again.</summary>
        bool Meet(int at, double clockSeconds)
        {
            var rules = events[at];
            var start = rules.FindRunningStart(clockSeconds);
            var hasEnded = entered[at] != null && (start > starts[at] || clockSeconds >= starts[at] + rules.DurationSeconds);
            if (hasEnded)
            {
                entered[at].IsOver = true;
                entered[at] = null;
            }
            if (start <= starts[at]) return hasEnded;
            starts[at] = start;
            var met = new Occurrence(campaign, rules, start, new JObject { ["entrant"] = campaign.DescribeEntrant(rules.PerksApply) });
            if (rules.Slots.Length > 0 && met.Entrant.Passes(rules.Gate)) entered[at] = met;
            return true;
        }
    }
}
