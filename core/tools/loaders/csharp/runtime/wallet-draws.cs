using System;
using System.Collections.Generic;

namespace Idlewright.Content
{
    sealed partial class Wallet
    {
        /// <summary>So that a chest which holds itself cannot hang a game.</summary>
        const int MaxDrawsAtOnce = 200000;

        struct Unopened
        {
            public ChestRule Chest;
            public double Count;
        }

        readonly List<Unopened> unopened = new List<Unopened>(64);
        /// <summary>Gives a number in [0, 1) for each draw. Without it, drops come evenly.</summary>
        public Func<double> Random;

        void OpenChests()
        {
            double draws = 0;
            // Chests that drop from these join the end of the list.
            for (var at = 0; at < unopened.Count; at++)
            {
                var chest = unopened[at].Chest;
                var count = unopened[at].Count * chest.Draws;
                if ((draws += count) > MaxDrawsAtOnce)
                {
                    unopened.Clear();
                    throw Refuse(chest, "opens without end");
                }
                for (; count > 0; count--) Draw(chest);
            }
            unopened.Clear();
        }

        void Draw(ChestRule chest)
        {
            if (Weigh(chest, false) == 0) return;
            var misses = Pity[chest.Index];
            var isRare = misses >= chest.Pity && Weigh(chest, true) > 0;
            var drop = Random == null ? PickFurthestBehind(chest, isRare) : PickByWeight(chest, isRare, Random());
            drops[drop.Index]++;
            if (chest.Pity != null) Pity[chest.Index] = drop.IsRare ? 0 : misses + 1;
            GiveGift(drop, dropParts, 1, Place);
        }

        static double WeightOf(DropRule drop, bool onlyRare) => drop.IsRare || !onlyRare ? drop.Weight : 0;

        static double Weigh(ChestRule chest, bool onlyRare)
        {
            double total = 0;
            foreach (var drop in chest.Drops) total += WeightOf(drop, onlyRare);
            return total;
        }

        static DropRule PickByWeight(ChestRule chest, bool onlyRare, double random)
        {
            double roll = random * Weigh(chest, onlyRare), total = 0;
            foreach (var drop in chest.Drops)
                if (roll < (total += WeightOf(drop, onlyRare))) return drop;
            return chest.Drops[chest.Drops.Length - 1];
        }

        /// <summary>The one that would be furthest behind its share if this draw passed it over, the first of equals.</summary>
        DropRule PickFurthestBehind(ChestRule chest, bool onlyRare)
        {
            double total = Weigh(chest, false), draws = 1, most = double.NegativeInfinity;
            foreach (var drop in chest.Drops) draws += drops[drop.Index];
            DropRule best = null;
            foreach (var drop in chest.Drops)
            {
                var behind = drop.Weight / total * draws - drops[drop.Index];
                if (!(WeightOf(drop, onlyRare) > 0 && behind > most + 1e-9)) continue;
                best = drop;
                most = behind;
            }
            return best;
        }
    }
}
