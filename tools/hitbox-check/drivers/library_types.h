// Stand-ins for the types of raylib, SDL, SFML and Win32, so that their headers are not needed.
// One is compiled only if the function uses it and the file declares nothing of that name.
typedef struct Vector2 { float x, y; } Vector2;
typedef struct Rectangle { float x, y, width, height; } Rectangle;
typedef struct SDL_Point { int x, y; } SDL_Point;
typedef struct SDL_Rect { int x, y, w, h; } SDL_Rect;
typedef struct SDL_FRect { float x, y, w, h; } SDL_FRect;
typedef enum { SDL_FALSE, SDL_TRUE } SDL_bool;
typedef unsigned char Uint8;
typedef short Sint16;
typedef unsigned short Uint16;
typedef int Sint32;
typedef unsigned Uint32;
typedef float GLfloat;
typedef int BOOL;
enum { FALSE, TRUE };
typedef struct RECT { long left, top, right, bottom; } RECT;
#ifdef __cplusplus
namespace std {}
namespace sf {
struct IntRect { int left, top, width, height; };
struct FloatRect { float left, top, width, height; };
}
#endif
