# A library, so that tests can run commands in their own process.
pairmark_layer(cli
    SOURCES Command.cpp CommandLine.cpp CompareCommand.cpp Completion.cpp Console.cpp
            DemoCommand.cpp DownloadModelCommand.cpp ExportCommand.cpp FeaturesCommand.cpp
            FeedbackCommand.cpp FitCommand.cpp FreezeCommand.cpp GradebookCommand.cpp
            GroupCommand.cpp ImportArguments.cpp ImportCommand.cpp ImportPairsCommand.cpp
            ImportVerdictsCommand.cpp InsightCommands.cpp ItemsCommand.cpp JudgeCommands.cpp
            Manual.cpp MarksCommand.cpp PricesCommand.cpp ReportCommand.cpp Reports.cpp
            RequestsCommand.cpp ReviewCommand.cpp RunCommand.cpp ScoreCommand.cpp
            SettingsOptions.cpp SharpenCommands.cpp StatusCommand.cpp TraitsCommand.cpp
            UndoCommands.cpp VersusCommand.cpp WhyCommand.cpp
    HEADERS core
    USES workflow
    PRIVATE CLI11::CLI11)

add_executable(pairmark-cli main.cpp)
target_link_libraries(pairmark-cli PRIVATE pairmark_cli Qt6::Gui)
