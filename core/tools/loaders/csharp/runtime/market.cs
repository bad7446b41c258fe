using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace Idlewright.Content
{
    public enum Side { Buy, Sell }

    /// <summary>That of a post's owner towards a trader's.</summary>
    public enum Stance { Own, Allied, Neutral, Enemy }

    /// <summary>For one lot.</summary>
    public struct Prices
    {
        public double Sell, Base, Buy;
    }

    public struct Quote
    {
        /// <summary>What all the lots cost or pay, how much of the resource changes hands, and the base price afterwards.</summary>
        public double Gold, Amount, Base;
    }

    public struct Tile
    {
        public readonly double X, Y;

        public Tile(double x, double y)
        {
            X = x;
            Y = y;
        }
    }

    /// <summary>A pack's market. It holds the base prices, which all players share. Stockpiles are the game's own business.</summary>
    public sealed class Market
    {
        sealed class Price
        {
            public double Base, LotSize, Step, Floor, Ceiling;
            public Rule BuyAt, SellAt;

            public double Limit(double price) => Math.Min(Ceiling, Math.Max(Floor, price));
        }

        readonly GameData data;
        readonly Dictionary<string, Price> prices = new Dictionary<string, Price>();

        /// <summary>The bases are what Save gave. A price outside today's limits is brought within them.</summary>
        public Market(Pack pack, JObject bases = null)
        {
            data = GameData.Of(pack);
            if (data.Settings["tributeRule"] == null) throw new PackException("unknown-key", "This pack has no market.");
            foreach (var row in data.Rows("tables/priceRules"))
            {
                var resource = data.Row("tables/resources", row.Text("resource"));
                var savedAs = new[] { resource.Key() }.Concat(resource.Texts("formerKeys")).FirstOrDefault(key => bases?[key] != null);
                var start = savedAs == null ? row["basePrice"] : bases[savedAs];
                if (!start.IsNumber()) throw new PackException("save", "The save has a bad price for \"" + savedAs + "\".");
                var price = prices[resource.Key()] = new Price
                {
                    LotSize = row.Number("lotSize"),
                    Step = row.Number("step"),
                    Floor = row.Number("floor"),
                    Ceiling = row.Number("ceiling"),
                    BuyAt = row.ReadRule("buyAt"),
                    SellAt = row.ReadRule("sellAt"),
                };
                price.Base = price.Limit(start.ToNumber());
            }
        }

        /// <summary>The base prices, by resource.</summary>
        public JObject Save() => Fields.Write(prices.ToDictionary(each => each.Key, each => each.Value.Base));

        public Prices Prices(string resource)
        {
            var price = PriceOf(resource);
            return new Prices { Sell = price.SellAt.Evaluate(price.Base), Base = price.Base, Buy = price.BuyAt.Evaluate(price.Base) };
        }

        /// <summary>What a run of lots would come to. It changes nothing, so a game can check that the player can pay.</summary>
        public Quote Quote(string resource, Side side, int lots = 1)
        {
            Game.RequireAmount(lots, "a count of lots");
            var price = PriceOf(resource);
            var quote = new Quote { Amount = lots * price.LotSize, Base = price.Base };
            for (var lot = 0; lot < lots; lot++)
            {
                quote.Gold += (side == Side.Buy ? price.BuyAt : price.SellAt).Evaluate(quote.Base);
                // It is kept to 12 digits, so that a step such as 0.1 gathers no noise.
                var moved = (quote.Base + (side == Side.Buy ? price.Step : -price.Step)).ToString("E11", CultureInfo.InvariantCulture);
                quote.Base = price.Limit(double.Parse(moved, CultureInfo.InvariantCulture));
            }
            return quote;
        }

        /// <summary>Makes the trades, which moves the price.</summary>
        public Quote Trade(string resource, Side side, int lots = 1)
        {
            var quote = Quote(resource, side, lots);
            PriceOf(resource).Base = quote.Base;
            return quote;
        }

        /// <summary>What a sender loses so that the amount arrives.</summary>
        public double TributeCost(double amount) => data.Settings.ReadRule("tributeRule").Evaluate(amount);

        /// <summary>The exact gold of one trip. The map's size and the rule set are by default those of the settings.</summary>
        public double TripGold(string trader, Tile from, Tile to, double? mapSize = null, string ruleSet = null)
        {
            JToken rule = data.Row("tables/tradeRules", ruleSet ?? data.Settings.Text("tradeRule")), cart = data.Row("tables/traders", trader);
            var distance = rule.ReadRule("distance").Evaluate(Math.Abs(to.X - from.X), Math.Abs(to.Y - from.Y));
            return rule.ReadRule("gold").Evaluate(distance, mapSize ?? data.Settings.Number("mapSize"), cart.Number("a"), cart.Number("b"));
        }

        /// <summary>Whether a kind of post trades with a kind of trader.</summary>
        public bool Accepts(string post, string trader, Stance stance)
        {
            JToken cart = data.Row("tables/traders", trader), place = data.Row("tables/tradePosts", post);
            if (!cart.Texts("routes").Intersect(place.Texts("routes")).Any()) return false;
            if (stance == Stance.Own) return true;
            var welcome = place.Texts("stances");
            return (welcome.Length == 0 || welcome.Contains(stance.ToString().ToLowerInvariant())) && (stance != Stance.Enemy || data.Settings.Flag("tradeWithEnemies"));
        }

        Price PriceOf(string resource)
        {
            if (resource != null && prices.ContainsKey(resource)) return prices[resource];
            throw new PackException("unknown-key", "The market has no price for \"" + resource + "\".");
        }
    }
}
