#if UNITY_2020_2_OR_NEWER
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Threading.Tasks;
using UnityEngine;
using UnityEngine.Networking;

namespace Idlewright.Content
{
    /// <summary>The ways to a pack in Unity. Call them on the main thread.</summary>
    public static class UnityPack
    {
        /// <summary>From a folder in Assets/StreamingAssets. On Android and WebGL that is a URL, which only a web request can read.</summary>
        public static async Task<Pack> LoadStreamingAssetsAsync(string folder, PackOptions options = null)
        {
            var place = Application.streamingAssetsPath + "/" + folder;
            return place.Contains("://") ? await LoadUrlAsync(place, options) : Pack.LoadFolder(place, options);
        }

        /// <summary>From the URL of a pack's folder.</summary>
        public static Task<Pack> LoadUrlAsync(string url, PackOptions options = null) =>
            Pack.LoadAsync(path => Download(url.TrimEnd('/') + "/" + path), options);

        /// <summary>From assets that the Inspector or Addressables give, in any order. They are told apart by their hashes.</summary>
        public static Pack LoadAssets(TextAsset manifest, IEnumerable<TextAsset> files, PackOptions options = null)
        {
            var byHash = files.Where(file => file != null).Select(file => file.bytes).ToLookup(PackReader.Hash);
            var entries = PackReader.ListEntries(PackReader.ParseManifest(manifest.bytes)).ToLookup(entry => (string)entry["path"]);
            return Pack.Load(path =>
            {
                var bytes = path == PackReader.ManifestFile ? manifest.bytes : byHash[(string)entries[path].First()["sha256"]].FirstOrDefault();
                if (bytes == null) throw new FileNotFoundException("none of the assets is this file as it was exported");
                return bytes;
            }, options);
        }

        static async Task<byte[]> Download(string url)
        {
            using (var request = UnityWebRequest.Get(url))
            {
                var done = new TaskCompletionSource<bool>();
                request.SendWebRequest().completed += operation => done.SetResult(true);
                await done.Task;
                if (request.result != UnityWebRequest.Result.Success) throw new IOException(request.error);
                return request.downloadHandler.data;
            }
        }
    }
}
#endif
