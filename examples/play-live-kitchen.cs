// Plays nine days of the sample Live Kitchen, in Chinese, as a free player who always buys the cheapest thing.
// On day 6, in the middle of the weekend event, it saves and goes on from a second pack. docs/runtime.md says how to run it.
using System;
using System.Collections.Generic;
using System.Linq;
using Idlewright.Content;
using Newtonsoft.Json.Linq;

class Program
{
    const double Day = 86400, VisitSeconds = 600;
    /// <summary>Four visits a day, counted from the first.</summary>
    static readonly double[] Visits = { 0, 4.5 * 3600, 10 * 3600, 14 * 3600 };
    static readonly GameOptions Options = new GameOptions { Attention = new Attention(true, 2), MeanVips = true };

    static Pack pack;
    static Game campaign;
    static double clock, slotStart;
    static int rungsTold;

    static Pack Load(string folder) => Pack.LoadFolder(folder, new PackOptions { Language = "zh" });
    static void Tell(string kind, string name, double number) => Console.WriteLine(FormattableString.Invariant($"{kind}\t{name}\t{number}"));

    static void Main(string[] args)
    {
        Console.OutputEncoding = new System.Text.UTF8Encoding(false);
        pack = Load(args[0]);
        campaign = Game.Start(pack, Options);
        for (var day = 0; day < 9; day++)
            foreach (var visit in Visits)
            {
                if (day == 6 && visit == 0) TakeUpdate(args[args.Length - 1], day * Day);
                ComeBack(day * Day + visit);
                if (visit == 0) campaign.Wallet.ClaimDay();
                Spend();
                PlayUntil(clock + VisitSeconds);
            }
        foreach (var currency in pack.Currencies) Tell("balance", currency.Name, campaign.Wallet.BalanceOf(currency.Key));
        foreach (var perk in pack.Perks) Tell("perk", perk.Name, campaign.Wallet.Perks[perk.Key]);
    }

    static void TakeUpdate(string folder, double seconds)
    {
        var saved = campaign.Save().ToString();
        pack = Load(folder);
        campaign = Game.Resume(pack, JObject.Parse(saved), Options);
        Tell("update", pack.Release, seconds);
    }

    /// <summary>The campaign's game, and that of each event that is running.</summary>
    static List<Game> ListGames() => new[] { campaign }.Concat(campaign.UpdateEvents(clock).Select(each => each.Game)).ToList();

    static void ComeBack(double seconds)
    {
        foreach (var game in ListGames()) game.CollectOffline(seconds - clock);
        clock = seconds;
    }

    static Offer Cheapest(Game game) => game.Offers.OrderBy(offer => offer.Cost).FirstOrDefault();

    static void PlayUntil(double end)
    {
        while (clock < end)
        {
            var games = ListGames();
            if (games.Any(BuyOne)) continue;
            var step = Math.Min(end - clock, games.Min(game => FindWait(game)));
            foreach (var game in games) game.Advance(step);
            clock += step;
        }
    }

    /// <summary>At full traffic, so that it is never too long. A real game advances by one frame instead.</summary>
    static double FindWait(Game game)
    {
        var flow = game.Flow;
        var lacking = (Cheapest(game)?.Cost ?? double.PositiveInfinity) - game.Coins;
        return Math.Max(1e-7, lacking / (flow.Takings * flow.Capacity / flow.Sales));
    }

    static void Spend()
    {
        var wallet = campaign.Wallet;
        while (wallet.Offers.Where(offer => offer.Kind == GiftKind.Perk).OrderBy(offer => offer.Cost).Any(wallet.Buy)) { }
    }

    static bool BuyOne(Game game)
    {
        var offer = Cheapest(game);
        if (offer == null || !game.Buy(offer)) return false;
        foreach (var occurrence in campaign.UpdateEvents(clock))
            for (; rungsTold < occurrence.Rungs.Count; rungsTold++)
                Tell("rung", pack.Rungs[occurrence.Rungs[rungsTold]].Name, clock - occurrence.StartSeconds);
        if (game == campaign && game.IsSlotComplete)
        {
            Tell("slot", pack.Templates[game.Slot.Template].Name, clock - slotStart);
            slotStart = clock;
        }
        Spend();
        if (game.MoveOn()) Spend();
        return true;
    }
}
