"use strict";(()=>{var e=document.querySelector(".filters");e?.addEventListener("change",()=>e.submit());addEventListener("pageshow",()=>e?.reset());})();
