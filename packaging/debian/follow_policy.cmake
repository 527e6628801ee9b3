# CPack runs this on the staged files, to put them where and how Debian's policy wants them.

set(usr "${CPACK_TEMPORARY_DIRECTORY}/usr")
set(doc "${usr}/share/doc/bitfall")

# /usr/games is not on every PATH, so the menu entry names it.
file(RENAME "${usr}/bin" "${usr}/games")
file(READ "${usr}/share/applications/bitfall.desktop" entry)
string(REPLACE "Exec=bitfall" "Exec=/usr/games/bitfall" entry "${entry}")
file(WRITE "${usr}/share/applications/bitfall.desktop" "${entry}")

file(RENAME "${doc}/LICENSE" "${doc}/copyright")
file(COPY "${CPACK_BITFALL_CHANGELOG}" DESTINATION "${doc}")
file(GLOB pages "${usr}/share/man/man6/*")
execute_process(COMMAND gzip -9n "${doc}/changelog" ${pages} COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND chmod -R u=rwX,go=rX "${usr}" COMMAND_ERROR_IS_FATAL ANY)
