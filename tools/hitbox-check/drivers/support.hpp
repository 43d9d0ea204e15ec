// Precedes the generated call of a C++ function. It includes no header, to compile quickly.

// The argument of a function template that reads fields.
struct HitboxCheckBox {
    int x, y, left, top, w, h, width, height, size, right, bottom;
};

// A default-constructed Type, or zeroed memory if Type has no default constructor.
template <class Type>
struct HitboxCheckStorage {
    alignas(Type) char bytes[sizeof(Type)] = {};
    Type& get() { return *reinterpret_cast<Type*>(bytes); }
};

template <class Type>
    requires requires { Type(); }
struct HitboxCheckStorage<Type> {
    Type value = Type();
    Type& get() { return value; }
};

template <class Result>
double hitbox_check_convert(const Result& result) {
    if constexpr (requires { static_cast<double>(result); }) {
        return static_cast<double>(result);
    } else {
        return result ? 1 : 0;
    }
}
