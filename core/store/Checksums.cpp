#include "core/store/Checksums.h"

#include <QtEndian>

#include <sqlite3.h>
#include <zlib.h>

#include <bit>
#include <span>

namespace pairmark {
namespace {

sqlite3_int64 checksumOf(std::span<sqlite3_value*> values)
{
    uLong sum = 0;
    const auto add = [&](const void* bytes, std::size_t size) {
        sum = size == 0 ? sum : crc32_z(sum, static_cast<const Bytef*>(bytes), size);
    };
    for (sqlite3_value* value : values) {
        if (const int type = sqlite3_value_type(value);
            type == SQLITE_INTEGER || type == SQLITE_FLOAT) {
            // A column may hand back as one of these what was stored as the other, and 0 for -0.
            const quint64 bits =
                qToLittleEndian(std::bit_cast<quint64>(sqlite3_value_double(value) + 0.0));
            add(&bits, sizeof bits);
        } else {
            const void* bytes = sqlite3_value_blob(value);
            add(bytes, sqlite3_value_bytes(value));
        }
    }
    return sqlite3_int64(sum);
}

void checksum(sqlite3_context* call, int count, sqlite3_value** values)
{
    sqlite3_result_int64(call, checksumOf(std::span(values, count)));
}

void intact(sqlite3_context* call, int count, sqlite3_value** values)
{
    if (count == 0
        || sqlite3_value_int64(*values) != checksumOf(std::span(values, count).subspan(1))) {
        sqlite3_result_error_code(call, SQLITE_CORRUPT);
    }
}

} // namespace

void addChecksumFunctions(sqlite3* connection)
{
    for (const auto& [name, function] : {std::pair("checksum", &checksum), {"intact", &intact}}) {
        sqlite3_create_function(connection, name, -1, SQLITE_UTF8 | SQLITE_DETERMINISTIC, nullptr,
                                function, nullptr, nullptr);
    }
}

} // namespace pairmark
