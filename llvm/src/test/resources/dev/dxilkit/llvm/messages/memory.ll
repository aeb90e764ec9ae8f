; case: a pointer from a number
define void @main() #0 {
  %address = inttoptr i32 16 to ptr
  store i32 1, ptr %address
  ret void
}

; case: a local of computed size
define void @main() #0 {
  %t = call i32 @lane()
  %words = alloca i32, i32 %t
  %last = getelementptr i32, ptr %words, i32 %t
  store i32 1, ptr %last
  ret void
}

; case: a huge local
define void @main() #0 {
  %words = alloca [100000000 x i32]
  %second = getelementptr i32, ptr %words, i32 1
  store i32 1, ptr %second
  ret void
}

; case: initialized group-shared memory
@shared = addrspace(3) global i32 5
define void @main() #0 {
  store i32 1, ptr addrspace(3) @shared
  ret void
}
