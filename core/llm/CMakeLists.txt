pairmark_layer(llm
    SOURCES Chat.cpp Endpoint.cpp HttpConnection.cpp Keys.cpp OpenAiProtocol.cpp Pipeline.cpp
            Prices.cpp Prompt.cpp Providers.cpp RequestQueue.cpp Schema.cpp
    USES project
    PRIVATE Qt6::Network Qt6Keychain::Qt6Keychain)
