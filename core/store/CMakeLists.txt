pairmark_layer(store
    SOURCES Changes.cpp Checksums.cpp Erasure.cpp Exports.cpp Migrations.cpp Operation.cpp
            Project.cpp Query.cpp Recorder.cpp Texts.cpp Transaction.cpp Undo.cpp
    HEADERS core
    USES formats report
    PUBLIC SQLiteCpp
    PRIVATE ZLIB::ZLIB)
target_compile_definitions(pairmark_store PRIVATE SQLITE_ENABLE_SESSION SQLITE_ENABLE_PREUPDATE_HOOK)
