# Every library is header-only or linked statically, so the program can be copied alone to another machine.
set(install_hint "./scripts/setup installs it on Debian and Ubuntu.")
find_package(Threads REQUIRED)

foreach(header CLI/CLI.hpp fmt/format.h kainjow/mustache.hpp nlohmann/json.hpp xxhash.h)
  string(MAKE_C_IDENTIFIER "HEADER_${header}" found)
  find_path(${found} ${header})
  if(NOT ${found})
    message(FATAL_ERROR "The header ${header} is missing. ${install_hint}")
  endif()
  include_directories(SYSTEM ${${found}})
endforeach()

foreach(library cmark-gfm cmark-gfm-extensions csv deflate event_core event_extra gumbo jemalloc minizip nettle pugixml
                utf8proc yaml-cpp z)
  find_library(ARCHIVE_${library} lib${library}.a)
  if(NOT ARCHIVE_${library})
    message(FATAL_ERROR "The library lib${library}.a is missing. ${install_hint}")
  endif()
  add_library(warpquiz_${library} STATIC IMPORTED)
  set_target_properties(warpquiz_${library} PROPERTIES IMPORTED_LOCATION ${ARCHIVE_${library}})
endforeach()
