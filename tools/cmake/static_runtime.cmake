# The programs carry GCC 16's libstdc++, so that they run where the system's is older. It is hidden
# from the shared libraries, which keep the system's. libgcc_s stays shared, because an exception
# from toml++ needs one unwinder on both sides; -lgcc supplies only its newer arithmetic routines.
add_link_options(-static-libstdc++ LINKER:--exclude-libs,libstdc++.a)
string(APPEND CMAKE_CXX_STANDARD_LIBRARIES " -l:libstdc++.a -lgcc")
