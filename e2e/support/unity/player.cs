using System;
using System.IO;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
using Idlewright.Content;
using UnityEngine;

/// <summary>Loads one pack in each of the recipe's ways, and prints what comes of each.</summary>
static class Player
{
    static void Main(string[] args)
    {
        var options = new PackOptions { Language = "zh" };
        Func<string, TextAsset> import = file => new TextAsset { bytes = File.ReadAllBytes(file) };
        var assets = Directory.GetFiles(args[0] + "/pack", "*.json", SearchOption.AllDirectories).Select(import).ToArray();
        Func<string, Task<Pack>> stream = path =>
        {
            Application.streamingAssetsPath = path;
            return UnityPack.LoadStreamingAssetsAsync("pack", options);
        };
        var loop = new FrameLoop();
        SynchronizationContext.SetSynchronizationContext(loop);
        var ways = new Func<Task<Pack>>[]
        {
            () => stream(args[0]),
            () => stream("jar:file://" + args[0]),
            () => Task.FromResult(UnityPack.LoadAssets(import(args[0] + "/pack/manifest.json"), assets, options)),
        };
        var answers = ways.Select(Describe).ToArray();
        var waited = answers.Select(answer => !answer.IsCompleted).ToArray();
        loop.Run();
        var results = answers.Select(answer => answer.IsCompleted ? answer.Result : "never ended");
        Console.WriteLine(Newtonsoft.Json.JsonConvert.SerializeObject(new { results, waited }));
    }

    static async Task<string> Describe(Func<Task<Pack>> load)
    {
        try
        {
            return (await load()).Dishes["lemonade"].Name;
        }
        catch (PackException error)
        {
            return error.Code + " " + error.File;
        }
    }
}
