pairmark_layer(judge
    SOURCES Courier.cpp JudgeSettings.cpp JudgeTools.cpp Judges.cpp Judging.cpp Keys.cpp Models.cpp
            Pipeline.cpp Prices.cpp Prompt.cpp Providers.cpp Schema.cpp Subject.cpp Unwrapping.cpp
            batch/AnthropicBatches.cpp batch/BatchApi.cpp batch/BatchCourier.cpp batch/Batches.cpp
            batch/OpenAiBatches.cpp batch/QueueAllowance.cpp batch/RequestFiles.cpp
            local/LocalServer.cpp local/ModelDownload.cpp local/ModelProcess.cpp
            protocols/AnthropicProtocol.cpp protocols/Concessions.cpp protocols/Endpoint.cpp
            protocols/Faults.cpp
            protocols/HttpClient.cpp protocols/HttpConnection.cpp protocols/OllamaProtocol.cpp
            protocols/OpenAiProtocol.cpp protocols/Protocol.cpp
            requests/Backlog.cpp requests/Chat.cpp requests/Embeddings.cpp requests/Ledger.cpp
            requests/Pacer.cpp requests/Perplexity.cpp requests/RequestQueue.cpp
            requests/Requests.cpp
    HEADERS core
    USES store
    PRIVATE Qt6::Network Qt6Keychain::Qt6Keychain)
