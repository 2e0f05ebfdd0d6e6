pairmark_layer(llm
    SOURCES Chat.cpp Embeddings.cpp Endpoint.cpp HttpClient.cpp HttpConnection.cpp Keys.cpp
            Ledger.cpp Pacer.cpp Perplexity.cpp Pipeline.cpp Prices.cpp Prompt.cpp Providers.cpp
            RequestQueue.cpp Schema.cpp
            batch/AnthropicBatches.cpp batch/BatchApi.cpp batch/BatchCourier.cpp
            batch/OpenAiBatches.cpp batch/RequestFiles.cpp
            local/LocalServer.cpp local/ModelDownload.cpp local/ModelProcess.cpp
            protocols/AnthropicProtocol.cpp protocols/Faults.cpp protocols/OllamaProtocol.cpp
            protocols/OpenAiProtocol.cpp protocols/Protocol.cpp
    HEADERS core
    USES project
    PRIVATE Qt6::Network Qt6Keychain::Qt6Keychain)
