// Takes the steps of a script in the C# runtime, and prints what each gave. random-play.ts writes the scripts.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using Idlewright.Content;
using Newtonsoft.Json;
using Newtonsoft.Json.Converters;
using Newtonsoft.Json.Linq;

class Replay
{
    static long bytes;
    static int measured;

    readonly List<WalletChange> changes = new List<WalletChange>(1000000);
    readonly GameOptions options;
    IReadOnlyList<Occurrence> running = new Occurrence[0];
    Pack pack;
    Game campaign;
    Market market;
    long luck = 1;

    Replay(bool isRandom)
    {
        options = new GameOptions { OnWalletChange = changes.Add };
        if (isRandom) options.Random = () => (luck = luck * 48271 % 2147483647) / 2147483647.0;
    }

    static void Main(string[] args)
    {
        // A comma for the decimal point must change nothing.
        System.Threading.Thread.CurrentThread.CurrentCulture = new CultureInfo("de-DE");
        var scripts = PackReader.Parse(File.ReadAllBytes(args[0]), null)["scripts"];
        // The first time round, the platform loads and compiles what is called.
        foreach (var script in scripts) Run(script, false);
        bytes = measured = 0;
        var results = scripts.Select(script => Run(script, true)).ToArray();
        File.WriteAllText(args[1], JsonConvert.SerializeObject(new { results, bytes, measured }));
    }

    static object[] Run(JToken script, bool looks)
    {
        var replay = new Replay((bool)script["isRandom"]);
        var serializer = new JsonSerializer { Converters = { new StringEnumConverter() } };
        return script["steps"].Where(step => looks || (string)step[1] != "look").Select(step =>
        {
            try
            {
                var result = replay.Take((string)step[0], (string)step[1], step.Skip(2).ToArray());
                return (object)(result == null ? null : JToken.FromObject(result, serializer));
            }
            catch (PackException error) { return "refused: " + error.Code; }
            catch (ArgumentOutOfRangeException) { return "refused: range"; }
        }).ToArray();
    }

    static T Choose<T>(JToken name) => (T)Enum.Parse(typeof(T), (string)name, true);

    object Take(string where, string action, JToken[] args)
    {
        var game = where == "" ? campaign : running.First(each => each.Key == where).Game;
        Func<int, double> number = at => args[at].ToNumber();
        Func<int, string> text = at => (string)args[at];
        switch (action)
        {
            case "load": pack = Pack.LoadFolder(text(0)); return Vectors.Check(pack);
            case "start": options.SlotId = (long?)args[0]; return Begin(Game.Start(pack, options));
            case "resume": return Begin(Game.Resume(pack, args[0].IsBlank() ? JObject.Parse(campaign.Save().ToString()) : (JObject)args[0], options));
            case "migrate": return Saves.MigrateProgress(pack, (JObject)args[0]);
            case "attend": game.Attention = new Attention((bool)args[0], number(1)); game.MeanVips = (bool)args[2]; return null;
            case "coins": game.Coins = number(0); return null;
            case "advance": return Advance(game, number(0));
            case "buy": return game.Buy(Choose<PurchaseKind>(args[0]), text(1));
            case "moveOn": return game.MoveOn();
            case "useItems": game.UseItems(args.Select(item => (string)item)); return null;
            case "tap": return game.Tap();
            case "vip": return new[] { game.VipGapSeconds(number(0)), game.ServeVip() };
            case "away": return new object[] { game.OfflineEarnings(number(0)), game.CollectOffline(number(0)) };
            case "reset": return game.Reset(text(0));
            case "day": game.Wallet.ClaimDay(); game.Wallet.WatchAdverts(number(0)); game.Wallet.PayDollars(number(1)); return null;
            case "spend": return game.Wallet.Buy(Choose<GiftKind>(args[0]), text(1));
            case "grant": game.Wallet.Grant(text(0)); return null;
            case "clock":
                running = game.UpdateEvents(number(0));
                CountQuietUpdate(game, number(0));
                return running.Select(each => new { each.Key, each.StartSeconds, each.EndSeconds, each.SlotsCompleted, each.Stars, each.Rungs, Next = game.NextEventStart(each.Key, number(0)) });
            case "look": return Look(game, args);
            case "market": market = new Market(pack, args[0] as JObject); return market.Save();
            case "trade": return new object[] { market.Trade(text(0), Choose<Side>(args[1]), (int)args[2]), market.Prices(text(0)), market.Save() };
            case "trip": return new[] { market.TripGold(text(0), new Tile(3, 7), new Tile(number(1), number(2)), (double?)args[3], text(4)), market.TributeCost(number(1)) };
            case "accepts": return market.Accepts(text(0), text(1), Choose<Stance>(args[2]));
            case "rule": return new JObject { ["rule"] = args[0] }.ReadRule("rule").Evaluate();
            default: throw new InvalidOperationException(action);
        }
    }

    object Begin(Game game)
    {
        campaign = game;
        running = new Occurrence[0];
        return null;
    }

    // With all else that the manual says a game may call in every frame.
    static double Advance(Game game, double seconds)
    {
        var currencies = game.Wallet.Balances.Keys.ToArray();
        var before = GC.GetAllocatedBytesForCurrentThread();
        var earned = game.Advance(seconds);
        var flow = game.Flow;
        foreach (var currency in currencies) game.Wallet.BalanceOf(currency);
        bytes += GC.GetAllocatedBytesForCurrentThread() - before;
        measured++;
        return earned;
    }

    // Asked about the same time again, it has no event to start or end.
    static void CountQuietUpdate(Game game, double clockSeconds)
    {
        var before = GC.GetAllocatedBytesForCurrentThread();
        game.UpdateEvents(clockSeconds);
        bytes += GC.GetAllocatedBytesForCurrentThread() - before;
    }

    object Look(Game game, JToken[] gates)
    {
        var heard = changes.ToArray();
        changes.Clear();
        return new
        {
            game.Coins, game.Flow, game.Stations, game.Offers, game.LockedOffers, game.QueuePlaces, game.Resets, game.PlayerLevel,
            game.IsSlotComplete, game.IsCityComplete, game.Slot, game.NextSlot, game.Wallet,
            Changes = heard, Save = game.Save(), LogRow = game.LogRow("p", 1767225600000), Gates = gates.Select(gate => game.IsUnlocked((string)gate)),
        };
    }
}
