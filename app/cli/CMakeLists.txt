# A library, so that tests can run commands in their own process.
pairmark_layer(cli
    SOURCES Command.cpp CommandLine.cpp CompareCommand.cpp Console.cpp DemoCommand.cpp
            DownloadModelCommand.cpp ExportCommand.cpp FeaturesCommand.cpp FitCommand.cpp
            FreezeCommand.cpp GroupCommand.cpp ImportArguments.cpp ImportCommand.cpp
            ImportVerdictsCommand.cpp ItemsCommand.cpp JudgeCommands.cpp PricesCommand.cpp
            Reports.cpp
            RequestsCommand.cpp RunCommand.cpp ScoreCommand.cpp SettingsOptions.cpp
            SharpenCommands.cpp StatusCommand.cpp VersusCommand.cpp
    USES workflow
    PRIVATE CLI11::CLI11)

add_executable(pairmark-cli main.cpp)
target_link_libraries(pairmark-cli PRIVATE pairmark_cli)
