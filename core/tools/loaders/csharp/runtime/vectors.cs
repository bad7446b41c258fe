using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace Idlewright.Content
{
    /// <summary>The pack's test vectors, which hold this runtime to the simulator's rules.</summary>
    public static class Vectors
    {
        /// <summary>Languages differ in the last digits of pow and exp.</summary>
        const double Tolerance = 1e-9;

        sealed class Found : Dictionary<string, IEnumerable<double>>
        {
            public void Add(string field, double value) => Add(field, new[] { value });
        }

        /// <summary>Works out every one on this device, and describes those that come out otherwise.</summary>
        public static IReadOnlyList<string> Check(Pack pack)
        {
            var data = GameData.Of(pack);
            return pack.CheckRules().Select(key => "vectors/rules, " + key + ": value is not as it should be.")
                .Concat(Check(data, "vectors/restaurants", given => SolveRestaurant(data, given)))
                .Concat(Check(data, "vectors/wallets", given => SolveWallet(data.Wallet, given)))
                .Concat(Check(data, "vectors/events", given => SolveEvent(data, given)))
                .Concat(Check(data, "vectors/trades", given => SolveTrade(pack, given)))
                .ToArray();
        }

        static IEnumerable<string> Check(GameData data, string file, Func<JToken, Found> solve)
        {
            foreach (var row in data.Rows(file))
                foreach (var field in solve(row))
                {
                    double[] found = field.Value.ToArray(), expected = row[field.Key] is JArray ? row.Numbers(field.Key) : new[] { row.Number(field.Key) };
                    if (found.Length != expected.Length || !found.Zip(expected, (a, b) => Math.Abs(a - b) <= Tolerance * Math.Abs(b)).All(isClose => isClose))
                        yield return file + ", " + row.Key() + ": " + field.Key + " is " + Print(found) + ", and should be " + Print(expected) + ".";
                }
        }

        static string Print(double[] numbers) => string.Join(",", numbers.Select(number => number.ToString("R", CultureInfo.InvariantCulture)));

        static JObject PairUp(IEnumerable<string> keys, double[] counts) => new JObject(keys.Zip(counts, (key, count) => new JProperty(key, count)));

        static Found SolveRestaurant(GameData data, JToken given)
        {
            var held = new JObject
            {
                ["perks"] = PairUp(given.Texts("perks"), given.Numbers("perkLevels")),
                ["balances"] = PairUp(given.Texts("currencies"), given.Numbers("balances")),
            };
            var economy = new SlotEconomy(data, data.Slots[given.Text("slot")], null);
            var restaurant = new Restaurant(economy) { Items = given.Texts("items"), Wallet = new Wallet(data.Wallet, held) };
            for (var at = 0; at < restaurant.Stations.Length; at++)
            {
                restaurant.Stations[at].Level = (int)given["levels"][at];
                restaurant.Stations[at].Cookers = (int)given["cookers"][at];
            }
            given["upgradeLevels"].ToIndexes().CopyTo(restaurant.UpgradeLevels, 0);
            restaurant.Recompute();
            var flow = restaurant.FindFlow(new Attention(true, given.Number("tapsPerSecond")));
            double traffic = given.Number("startTraffic"), seconds = given.Number("playSeconds");
            return new Found
            {
                { "prices", restaurant.ViewStations().Select(station => station.Price) },
                { "costs", restaurant.ListOffers().Select(offer => offer.Cost) },
                { "capacity", flow.Capacity },
                { "income", flow.Income },
                { "takings", flow.Takings },
                { "unattendedIncome", restaurant.FindFlow(new Attention()).Income },
                { "offlinePaid", restaurant.FindOfflinePay(given.Number("awaySeconds")).Paid },
                { "endTraffic", economy.Traffic.Advance(traffic, flow.Capacity, seconds) },
                { "served", economy.Traffic.CountServed(traffic, flow.Capacity, seconds) },
            };
        }

        static Found SolveWallet(WalletRules rules, JToken given)
        {
            var balances = PairUp(rules.Currencies.Rows.Select(row => row.Key), given.Numbers("startBalances"));
            var wallet = new Wallet(rules, new JObject { ["balances"] = balances });
            double[] rolls = given.Numbers("rolls"), amounts = given.Numbers("amounts");
            string[] actions = given.Texts("actions"), subjects = given.Texts("subjects");
            var rolled = 0;
            if (rolls.Length > 0) wallet.Random = () => rolls[rolled++ % rolls.Length];
            wallet.Place = new Place { Slot = given.Text("slot"), City = given.Text("city"), CityIndex = given.Number("cityIndex"), PlayerLevel = given.Number("playerLevel") };
            wallet.Reach(given.Number("slotId"), wallet.Place.PlayerLevel);
            for (var at = 0; at < actions.Length; at++)
            {
                if (actions[at] == "trigger") wallet.Trigger(subjects[at], amounts[at]);
                else if (actions[at] == "wait") wallet.RunBoosts(amounts[at], new string[0]);
                else if (actions[at] == "earn") wallet.CountCoins(amounts[at]);
                else if (actions[at] == "reset") wallet.Reset(rules.Resets.Find(subjects[at]));
                else for (var count = 0; count < amounts[at]; count++) wallet.Buy(rules.FindWare((GiftKind)Enum.Parse(typeof(GiftKind), actions[at], true), subjects[at]));
            }
            return new Found
            {
                { "balances", wallet.Balances },
                { "perkLevels", wallet.Perks },
                { "itemCounts", wallet.Items },
                { "boostSeconds", wallet.Boosts },
                { "pityCounts", wallet.Pity },
            };
        }

        static Found SolveEvent(GameData data, JToken given)
        {
            var rules = Array.Find(data.Events, each => each.Key == given.Text("event"));
            var next = rules.FindNextStart(given.Number("clockSeconds"));
            var first = new Restaurant(new SlotEconomy(data, rules.Slots[0], new Entrant(given)));
            return new Found
            {
                { "startSeconds", rules.FindRunningStart(given.Number("clockSeconds")) },
                { "nextStartSeconds", double.IsInfinity(next) ? -1 : next },
                { "reached", rules.Rungs.Select(rung => rung.IsReached(given.Number("slotsCompleted"), given.Number("stars")) ? 1.0 : 0) },
                { "startIncome", first.FindFlow(new Attention()).Income },
            };
        }

        static Found SolveTrade(Pack pack, JToken given)
        {
            var quote = new Market(pack).Quote(given.Text("resource"), given.Choice<Side>("side"), (int)given["lots"]);
            return new Found { { "gold", quote.Gold }, { "amount", quote.Amount }, { "base", quote.Base } };
        }
    }
}
