using System;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace Idlewright.Content
{
    /// <summary>How far a player had come in the campaign when an occurrence started.</summary>
    sealed class Entrant
    {
        public readonly double SlotId, PlayerLevel;
        /// <summary>As a save has it, with the perks, balances and items that they brought.</summary>
        public readonly JToken State;

        public Entrant(JToken state)
        {
            SlotId = state.Number("slotId");
            PlayerLevel = state.Number("playerLevel");
            State = state;
        }

        public bool Passes(Gate gate) => gate == null || gate.IsOpen(SlotId, PlayerLevel);
    }

    sealed class RungRule
    {
        public string Key;
        /// <summary>One of the two is null.</summary>
        public double? Slots, Stars;

        public bool IsReached(double slotsCompleted, double stars) => Slots != null ? slotsCompleted >= Slots : stars >= Stars;
    }

    /// <summary>Times are on the player's clock, from the start of play.</summary>
    sealed class EventRules
    {
        const double DaySeconds = 86400;

        public readonly string Key;
        public readonly double DurationSeconds;
        public readonly Gate Gate;
        public readonly bool PerksApply;
        public readonly SlotInfo[] Slots;
        public readonly RungRule[] Rungs;
        readonly double firstDay;
        readonly double? everyDays;

        public EventRules(JToken route, GameData data)
        {
            var row = data.Row("tables/events", route.Key());
            Key = row.Key();
            DurationSeconds = row.Number("durationSeconds");
            Gate = Gate.Read(row, data);
            PerksApply = row.Flag("perksApply");
            Slots = route.Texts("slots").Select(key => data.Slots[key]).ToArray();
            Rungs = data.Rows("tables/rungs").Where(rung => rung.Text("event") == Key)
                .Select(rung => new RungRule { Key = rung.Key(), Slots = rung.Optional("slots"), Stars = rung.Optional("stars") }).ToArray();
            firstDay = row.Number("firstDay");
            everyDays = row.Optional("everyDays");
        }

        /// <summary>The first start after a moment, or Infinity.</summary>
        public double FindNextStart(double afterSeconds)
        {
            var day = Math.Floor(afterSeconds / DaySeconds);
            if (day < firstDay) return firstDay * DaySeconds;
            if (everyDays == null) return double.PositiveInfinity;
            return (firstDay + (Math.Floor((day - firstDay) / everyDays.Value) + 1) * everyDays.Value) * DaySeconds;
        }

        /// <summary>The start of the occurrence that runs at a moment, or -1. It is over at its deadline.</summary>
        public double FindRunningStart(double seconds)
        {
            var day = Math.Floor(seconds / DaySeconds);
            if (day < firstDay) return -1;
            var start = (everyDays == null ? firstDay : day - (day - firstDay) % everyDays.Value) * DaySeconds;
            return seconds < start + DurationSeconds ? start : -1;
        }
    }
}
