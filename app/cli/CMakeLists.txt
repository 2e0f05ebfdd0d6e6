# A library, so that tests can run commands in their own process.
pairmark_layer(cli
    SOURCES Command.cpp CommandLine.cpp Completion.cpp Console.cpp ImportArguments.cpp Manual.cpp
            Reports.cpp SettingsOptions.cpp
            commands/CompareCommand.cpp commands/DemoCommand.cpp commands/DownloadModelCommand.cpp
            commands/ExportCommand.cpp commands/FeaturesCommand.cpp commands/FeedbackCommand.cpp
            commands/FitCommand.cpp commands/FreezeCommand.cpp commands/GradebookCommand.cpp
            commands/GroupCommand.cpp commands/ImportCommand.cpp commands/ImportPairsCommand.cpp
            commands/ImportVerdictsCommand.cpp commands/InsightCommands.cpp
            commands/JobCommand.cpp commands/ShortlistCommands.cpp
            commands/ItemsCommand.cpp commands/JudgeCommands.cpp commands/MarksCommand.cpp
            commands/PricesCommand.cpp commands/ReportCommand.cpp commands/RequestsCommand.cpp
            commands/ReviewCommand.cpp commands/RunCommand.cpp commands/ScoreCommand.cpp
            commands/SharpenCommands.cpp commands/StatusCommand.cpp commands/TraitsCommand.cpp
            commands/UndoCommands.cpp commands/VersusCommand.cpp commands/WhyCommand.cpp
    HEADERS core
    USES workflow
    PRIVATE CLI11::CLI11)

add_executable(pairmark-cli main.cpp)
target_link_libraries(pairmark-cli PRIVATE pairmark_cli Qt6::Gui)
