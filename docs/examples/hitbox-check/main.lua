-- Tests only the x axis.
function collide(a, b)
    return a.x < b.x + b.w and b.x < a.x + a.w
end
