// Stands in for the few parts of Unity that the package uses. Like a player, it has one thread and a frame loop.
using System;
using System.Collections.Generic;
using System.IO;
using System.Threading;

namespace UnityEngine
{
    public static class Application { public static string streamingAssetsPath; }

    public class TextAsset { public byte[] bytes; }

    public class AsyncOperation
    {
        public event Action<AsyncOperation> completed;
        internal void Complete() => completed(this);
    }

    public sealed class FrameLoop : SynchronizationContext
    {
        readonly Stack<Action> waiting = new Stack<Action>();
        readonly int thread = Thread.CurrentThread.ManagedThreadId;

        public override void Post(SendOrPostCallback work, object state)
        {
            if (Thread.CurrentThread.ManagedThreadId != thread) Environment.Exit(3);
            waiting.Push(() => work(state));
        }

        /// <summary>The latest first, so that requests end in another order than they began.</summary>
        public void Run()
        {
            while (waiting.Count > 0) waiting.Pop()();
        }
    }
}

namespace UnityEngine.Networking
{
    public class DownloadHandler { public byte[] data; }

    public sealed class UnityWebRequest : IDisposable
    {
        public enum Result { InProgress, Success, ProtocolError }

        string url;
        public Result result;
        public string error;
        public DownloadHandler downloadHandler = new DownloadHandler();

        public static UnityWebRequest Get(string url) => new UnityWebRequest { url = url };

        public AsyncOperation SendWebRequest()
        {
            var operation = new AsyncOperation();
            SynchronizationContext.Current.Post(state =>
            {
                var file = url.Replace("jar:file://", "");
                result = File.Exists(file) ? Result.Success : Result.ProtocolError;
                if (result == Result.Success) downloadHandler.data = File.ReadAllBytes(file);
                else error = "404 Not Found";
                operation.Complete();
            }, null);
            return operation;
        }

        public void Dispose() => downloadHandler = null;
    }
}
